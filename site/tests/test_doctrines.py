import re

import pytest
from playwright.sync_api import expect

from browsing import (
    CHECKOUT,
    FILL_STORAGE,
    MARKUP,
    OVERFLOW,
    PHONE,
    WARNS_ON_LEAVING,
    await_storage,
    confirm,
    download,
    dump,
    import_save,
    last_answer,
    open_dialog,
    press,
    reference,
    reference_dump,
    retype,
    type_commands,
    visit,
)

DOCTRINE = f"# {MARKUP}\nround 2 % if odd  jam end  odd: random 6 %\n"


def test_the_arena_answers_as_the_reference_does(page, tmp_path):
    (tmp_path / "mine.doctrine").write_text(DOCTRINE)
    (tmp_path / "data").symlink_to(CHECKOUT / "data")
    match = ["--arena", "mine.doctrine", "data/doctrines/raider.doctrine", "--seed=3"]
    page.set_viewport_size(PHONE)
    visit(page, "lesson-doctrines.html")
    page.fill("#doctrine-text", DOCTRINE)
    page.select_option("#opponent", label="raider")
    page.fill("#seed", "3")
    press(page, "Fight")
    assert page.text_content("#report") == reference(*match, "--games=1000", folder=tmp_path)
    press(page, "Watch one fight")
    assert page.text_content("#report") == reference(*match, folder=tmp_path)
    assert page.evaluate(OVERFLOW) == 0
    page.fill("#doctrine-text", f"flak\n  {MARKUP}")
    press(page, "Fight")
    assert page.inner_text("#complaint").startswith("mine.doctrine:2:3: ")
    assert MARKUP in page.inner_text("#complaint")
    assert page.is_hidden("#report")
    assert page.locator("main img").count() == 0


def test_the_arena_gives_the_cause_and_the_line_of_failed_rounds(page):
    visit(page, "lesson-doctrines.html")
    page.fill("#doctrine-text", "round 1 = if first\n7 end\nfirst: 2 + 3\n")
    press(page, "Fight")
    outside, infix = page.inner_text("#diagnosis").splitlines()
    assert ":2:3: the doctrine ends with 7, but the tactics are 0 to 5." in outside
    assert ":3:10: `+` finds too few numbers on the stack." in infix
    failed = next(row for row in page.inner_text("#report").splitlines() if row.startswith("A  "))
    assert infix.endswith(f": {failed.split()[-1]}.")
    page.fill("#doctrine-text", "flak")
    press(page, "Fight")
    assert page.inner_text("#diagnosis") == ""


def open_editor(page, address):
    visit(page, address)
    if address == "play.html":
        open_dialog(page, "Doctrine")


def choose(page, name):
    pattern = re.compile(rf"^\s*{re.escape(name)}(\s+in force)?\s*$")
    page.locator(".doctrine-list button").filter(has_text=pattern).click()


def text_of(page, name):
    choose(page, name)
    return page.input_value("#doctrine-text")


@pytest.mark.parametrize("address", ["play.html", "lesson-doctrines.html"])
def test_no_text_is_lost_to_an_example_a_reload_or_a_second_tab(page, address):
    steady = (CHECKOUT / "data/doctrines/steady.doctrine").read_text(encoding="utf-8")
    open_editor(page, address)
    page.fill("#doctrine-text", DOCTRINE)
    choose(page, "steady")
    page.press("#doctrine-text", "ControlOrMeta+End")
    page.keyboard.type("  ")
    choose(page, "gambler")
    open_editor(page, address)
    assert text_of(page, "steady 2") == steady + "  "
    assert text_of(page, "steady") == steady
    assert text_of(page, "mine") == DOCTRINE

    other = page.context.new_page()
    open_editor(other, address)
    other.fill("#doctrine-text", "lance # second tab")
    await_storage(page, "second tab")
    page.fill("#doctrine-text", "jam # first tab")
    assert "Another tab" in page.inner_text("#doctrine-remark")
    open_editor(page, address)
    assert page.input_value("#doctrine-text") == "jam # first tab"
    assert text_of(page, "mine") == "lance # second tab"


def test_the_first_releases_doctrine_is_taken_over_and_can_be_renamed_and_deleted(page):
    visit(page, "index.html")
    page.evaluate("text => localStorage.setItem('epic-cosmos.doctrine', text)", DOCTRINE)
    open_editor(page, "play.html")
    assert page.input_value("#doctrine-text") == DOCTRINE
    for name in ["raider", " <b>Old  guard "]:
        retype(page, "#doctrine-name", name)
        page.keyboard.press("Enter")
        assert ("already" in page.inner_text("#doctrine-remark")) == (name == "raider")
    press(page, "Put in force")
    assert page.inner_text("#in-force") == "In force: <b>Old guard."
    press(page, "New")
    press(page, "Delete")
    confirm(page, "Delete")
    open_editor(page, "play.html")
    own = page.locator(".doctrine-list button").all_inner_texts()[:2]
    assert own == ["<b>Old guard in force", "analyst"]
    page.evaluate(FILL_STORAGE)
    page.fill("#doctrine-text", DOCTRINE * 3)
    assert "storage is full" in page.inner_text("#doctrine-remark")
    assert page.evaluate(WARNS_ON_LEAVING)


def test_a_doctrine_fights_in_a_game_and_travels_in_its_save(page, tmp_path):
    (tmp_path / "mine.doctrine").write_text(DOCTRINE)
    visit(page, "play.html?seed=12")
    open_dialog(page, "Doctrine")
    page.fill("#doctrine-text", DOCTRINE)
    press(page, "Put in force")
    page.fill("#doctrine-text", MARKUP)
    press(page, "Put in force")
    assert "mine.doctrine:1:1: " in page.inner_text("#doctrine-answer")
    assert MARKUP in page.inner_text("#doctrine-answer")
    assert "none of these" in page.inner_text("#in-force")
    press(page, "Add it to yours")
    assert page.inner_text("#in-force") == "In force: untitled."
    press(page, "Close")
    type_commands(page, "auto 12", "battle")
    assert "jam" in last_answer(page)
    commands = ["doctrine mine.doctrine", "auto 12"]
    expected = reference_dump("--seed=12", commands=commands, folder=tmp_path)
    assert dump(page) == expected
    open_dialog(page, "Games")
    exported = download(page, "Export this game")
    press(page, "Close")
    type_commands(page, "doctrine data/doctrines/steady.doctrine")
    assert dump(page)["doctrine"] == "volley"
    open_dialog(page, "Games")
    import_save(page, exported)
    expect(page.locator("#games")).to_be_hidden()
    assert dump(page) == expected
    assert page.locator("main img").count() == 0
