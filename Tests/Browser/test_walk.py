"""Drives the preview by clicks and keys, and compares each step with `formc walk`."""

import json
import random
import subprocess

import pytest
from conftest import ROOT

PADS = {"numberPad", "decimalPad", "phonePad", "asciiCapableNumberPad"}


def focused(page):
    return page.evaluate("document.activeElement.dataset.stop ?? null")


def choose_state(page, form, dice):
    """Sets what can be reached on the page, and returns that as `--set` arguments."""
    state = {}
    for control in form["controls"]:
        view = page.locator(f'[name="{control["name"]}"]')
        if control["kind"] == "date" or not (view.is_visible() and view.is_enabled()):
            continue
        if control["options"]:
            state[control["name"]] = dice.choice(control["options"])["name"]
            view.select_option(state[control["name"]])
        else:
            state[control["name"]] = dice.choice(["true", "false"])
            view.set_checked(state[control["name"]] == "true")
    for repeat in form["repeats"]:
        group = page.locator(f'[data-repeat="{repeat["name"]}"]')
        change = group.locator(dice.choice([".delete", ".action"])).first
        if change.is_visible() and change.is_enabled():
            change.click()
        state[repeat["name"]] = group.locator(".row").count()
    return [f"--set={name}={value}" for name, value in state.items()]


def check_step(page, form, step, dice):
    field = next(each for each in form["fields"] if each["name"] == step["field"].split("[")[0])
    view = page.locator(f'[data-stop="{step["field"]}"]')
    for trait in ["keyboard", "content", "capitalization", "autocorrect"]:
        assert step[trait] == field[trait]
    has_bar = form["showsBar"] or form["toolbar"] == "custom"
    view.focus()
    assert page.locator("#bar").is_visible() == has_bar
    for name in ["previous", "next"] if has_bar else []:
        arrow = page.get_by_label(f"{name} field")
        assert arrow.is_enabled() == (step[name] is not None)
        if step[name]:
            arrow.click()
            assert focused(page) == step[name]
            view.focus()

    assert page.locator(".stop[aria-current=true]").inner_text().split()[0] == step["field"]
    assert page.locator("#return").all_inner_texts() == ([] if field["keyboard"] in PADS else [step["label"]])
    if field["keyboard"] in PADS or dice.random() < 0.5:
        page.keyboard.press("Enter")
    else:
        page.click("#return")

    action = step["action"]
    assert page.inner_text("#status") == f"Return in {step['field']}: {action}"
    assert view.input_value() == ("\n" if action == "newline" else "")
    if action == "addRow":
        rows = page.locator(f'[data-repeat="{field["repeat"]}"] .row')
        assert focused(page).endswith(f"[{rows.count() - 1}]")
        assert focused(page) != step["field"]
        rows.last.locator(".delete").click()
    elif action == "submit":
        invalid = page.locator("[data-stop][aria-invalid=true]")
        assert (focused(page) is None) == (invalid.count() == 0)
    else:
        assert focused(page) == {"focus": step["next"], "dismiss": None}.get(action, step["field"])


def check_spec(spec, show, formc, state_count):
    form = json.loads(formc("gen", "--json", spec=spec))["forms"][0]
    dice = random.Random(spec)
    for attempt in range(state_count if form["arguments"] else 1):
        page = show(spec)
        settings = choose_state(page, form, dice) if attempt else []
        walk = json.loads(formc("walk", "--format=json", *settings, spec=spec))
        if attempt:
            page.click("#appear")
        assert focused(page) == walk["initial"], (spec, settings)
        drawn = [text.split()[0] for text in page.locator(".stop").all_inner_texts()]
        assert drawn == [step["field"] for step in walk["steps"]], (spec, settings)
        for step in walk["steps"]:
            check_step(page, form, step, dice)


@pytest.mark.parametrize("path", sorted(ROOT.glob("Specs/*.form")), ids=lambda path: path.stem)
def test_example_specs(path, show, formc):
    check_spec(path.read_text(), show, formc, state_count=4)


def test_random_forms(show, formc, tmp_path):
    sources = [ROOT / "Tests/TestSupport/RandomForm.swift", ROOT / "Tests/Browser/main.swift"]
    subprocess.run(["swiftc", "-package-name", "Tests", "-o", tmp_path / "forms", *sources], check=True)
    specs = subprocess.check_output([tmp_path / "forms"], text=True).split("\f")
    valid = [spec for spec in specs if formc("gen", "--json", spec=spec)]
    assert len(valid) >= 20
    for spec in valid:
        check_spec(spec, show, formc, state_count=3)
