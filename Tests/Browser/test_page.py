"""What the preview does apart from walking the chain."""

from conftest import ROOT
from test_walk import focused


def test_text_stays_text(show):
    text = "</script><img src=x onerror=alert(1)><!--"
    page = show(f"""form A "{text}" {{ section "{text}" {{ footer: "{text}"
        field __proto__ "{text}" {{ required, message: "{text}" }}
        picker constructor "{text}" {{ option a "{text}" }} }} }}""")
    page.click("#submit")
    assert page.text_content("main").count(text) == 7
    assert page.locator("img").count() == 0


def test_validation_and_submission(show):
    page = show((ROOT / "Specs/SignUp.form").read_text())
    for key in ["A", "d", "x", "⌫", "a"]:
        page.locator(".key").get_by_text(key, exact=True).click()
    page.keyboard.type("\nada")
    assert page.locator(".error:visible").count() == 0
    page.keyboard.type("\nhunter22\nhunter2\n")
    assert page.locator(".error:visible").all_inner_texts() == [
        "Enter an email address, like name@example.com.",
        "The two entries do not match.",
    ]
    assert focused(page) == "email"
    page.keyboard.type("@example.com\n\n2\n")
    assert page.locator("#submitted dd").all_inner_texts() == ['"Ada"', '"ada@example.com"', "••••••••", "••••••••"]
    assert page.locator("#keyboard").is_hidden()


def test_attributes_for_a_phones_own_keyboard(show):
    field = show("form A { submit: go; field a { content: emailAddress } }").locator("[data-stop=a]")
    names = ["autocomplete", "inputmode", "enterkeyhint", "autocapitalize"]
    assert [field.get_attribute(name) for name in names] == ["email", "email", "go", "none"]


def test_focus_leaves_what_goes_away(show):
    page = show("form A { toggle t; field a; if t { field b }; repeat r { field c }; field d { value: integer } }")
    page.check("[name=t]")
    page.click("[data-stop=b]")
    page.uncheck("[name=t]")
    assert focused(page) == "c[0]"
    page.get_by_text("Add row").click()
    page.locator(".delete").last.click()
    assert focused(page) == "c[0]"
    page.get_by_role("button", name="Done", exact=True).click()
    assert focused(page) is None


def test_a_field_that_appears_later_takes_focus_once(show):
    page = show("form A { input asks; input busy; field a; if asks { field code { autofocus, enabled: !busy } } }")
    page.check("[name=asks]")
    assert focused(page) == "code"
    page.keyboard.press("Escape")
    page.check("[name=busy]")
    page.uncheck("[name=busy]")
    assert focused(page) is None


def test_several_forms_by_keyboard_alone_on_a_narrow_dark_screen(show):
    page = show("form A { field a } form B { field b { secure } }")
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 340, "height": 700})
    for key in ["Tab", "Tab", "Enter", "Tab"]:
        page.keyboard.press(key)
    assert focused(page) == "b"
    assert "missingContent" in page.inner_text("#warnings")
    assert "simulation" in page.inner_text("header")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
