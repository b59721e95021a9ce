"""How the preview shows groups, rows, alternatives and slots."""

from test_walk import focused


def errors(page):
    return page.locator(".error:visible").all_inner_texts()


def test_rows_have_headings_and_their_own_state_and_are_submitted_nested(show):
    page = show("""group Address { field street; toggle isBusiness }
        form Trip { slot banner; use home: Address
        repeat stops "<b>$& %@" { use stop: Address; if stop.isBusiness { field firm } }
        repeat tags { field tag } }""")
    assert "banner" in page.inner_text(".slot")
    page.click("[data-repeat=stops] .action")
    assert page.locator("h4").all_inner_texts() == ["<b>$& %@ 1", "<b>$& %@ 2"]
    page.check('[name="stop.isBusiness[1]"]')
    assert page.locator("[data-stop^=firm]").count() == 1
    page.fill('[data-stop="firm[1]"]', "Acme")
    page.locator(".delete").first.click()
    assert page.locator("h4").all_inner_texts() == ["<b>$& %@ 1"]
    page.click("#submit")
    assert page.locator("#submitted > dt").all_inner_texts() == ["home", "stops[0]", "tags[0]"]
    row = page.locator("#submitted > dd").nth(1)
    assert row.inner_text().split() == ["stop", "street", '""', "isBusiness", "true", "firm", '"Acme"']


def test_alternatives_share_text_and_focus(show):
    page = show("""form A { toggle isUS
        if isUS { field code "ZIP" { keyboard: numberPad, length: 5 } }
        field city
        if !isUS { field code "Postcode" } }""")
    page.get_by_label("Postcode").fill("12")
    page.check("[name=isUS]")
    assert focused(page) == "code"
    page.locator(".key").get_by_text("3", exact=True).click()
    assert page.get_by_label("ZIP").input_value() == "123"
    page.click("#submit")
    assert errors(page) == ["Use exactly 5 characters."]
    page.uncheck("[name=isUS]")
    assert (page.get_by_label("Postcode").input_value(), errors(page)) == ("123", [])


def test_read_only_is_validated_and_submitted_but_disabled_is_not(show):
    page = show("""form A { input isLocked; input isOff; input isStrict
        section { readOnly: isLocked, enabled: !isOff; field name { required: isStrict }; repeat r { field a } }
        field note }""")
    page.click("[data-stop=name]")
    page.check("[name=isLocked]")
    assert focused(page) == "note"
    assert page.get_by_text("Add row").is_disabled() and page.locator(".delete").is_disabled()
    page.click("#submit")
    assert page.locator("#submitted > dt").all_inner_texts() == ["name", "r[0]", "note"]
    page.check("[name=isStrict]")
    page.click("#submit")
    assert (errors(page), focused(page)) == (["This is required."], None)
    page.check("[name=isOff]")
    page.click("#submit")
    assert (errors(page), page.locator("#submitted > dt").all_inner_texts()) == ([], ["note"])


def test_a_match_and_a_requirement_are_those_of_the_same_row(show):
    page = show("""form A { repeat r { rows: 2; toggle isMinor; toggle consent { required: isMinor }
        field a; field b { matches: a } } }""")
    for stop, text in {"a[0]": "x", "b[0]": "x", "a[1]": "y", "b[1]": "x"}.items():
        page.fill(f'[data-stop="{stop}"]', text)
    page.check('[name="isMinor[0]"]')
    page.click("#submit")
    assert [row.locator(".error:visible").all_inner_texts() for row in page.locator(".row").all()] == [
        ["Turn this on to continue."],
        ["The two entries do not match."],
    ]


def test_a_form_without_a_field(show):
    page = show("form A { toggle agrees }")
    page.click("#submit")
    assert page.inner_text("#submitted").split() == ["agrees", "false"]
