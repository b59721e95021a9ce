"""Tests/Fixtures/values.tsv through the preview. ValueTableTests.swift does the same with generated Swift."""

import json
import re
from collections import defaultdict

import pytest
from conftest import ROOT

CASES = defaultdict(list)
LINES = [line for line in (ROOT / "Tests/Fixtures/values.tsv").read_text().split("\n") if line and line[0] != "#"]
for line in LINES[1:]:
    attributes, locale, *case = line.split("\t")
    CASES[locale].append((attributes, *case))


def texts(literals):
    return [
        re.sub(r"\\u\{(\w+)\}", lambda match: chr(int(match[1], 16)), text)
        for text in re.findall(r'"([^"]*)"', literals)
    ]


def spec(attributes):
    first, _, second = attributes.partition("|")
    if second:
        return f"form A {{ field a {{ {first} }}; field b {{ matches: a, {second} }} }}"
    return f"form A {{ field b {{ {first} }} }}"


@pytest.mark.parametrize("locale", CASES)
def test_values(show, locale):
    shown = None
    for attributes, typed, result, *wording in CASES[locale]:
        if attributes != shown:
            page, shown = show(spec(attributes)), attributes
            data = json.loads(page.text_content("#data"))
        for field, text in zip(page.locator("[data-stop]").all(), texts(typed), strict=True):
            field.fill(text)
        page.click("#submit")
        error = page.locator(".error").last.text_content()
        if result in data["wording"]:
            expected = re.escape(wording[0]) if wording else re.escape(data["wording"][result]).replace("%@", ".+")
            assert re.fullmatch(expected, error), (attributes, typed)
            continue
        assert error == "", (attributes, typed)
        value = page.locator("#submitted dd").last.text_content()
        if data["rules"][0][-1]["secret"]:
            assert value == "••••••••"
        else:
            assert (json.loads(value) if value[0] == '"' else value) == [*texts(result), "nil"][0], (attributes, typed)
