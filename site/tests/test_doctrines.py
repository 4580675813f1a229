from playwright.sync_api import expect

from browsing import (
    CHECKOUT,
    MARKUP,
    OVERFLOW,
    PHONE,
    download,
    dump,
    import_save,
    last_answer,
    press,
    reference,
    reference_dump,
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


def test_looking_at_an_example_does_not_lose_what_was_written(page):
    visit(page, "lesson-doctrines.html")
    page.fill("#doctrine-text", DOCTRINE)
    press(page, "steady")
    press(page, "gambler")
    gambler = (CHECKOUT / "data/doctrines/gambler.doctrine").read_text(encoding="utf-8")
    assert page.input_value("#doctrine-text") == gambler
    press(page, "Back to mine")
    visit(page, "play.html")
    assert page.input_value("#doctrine-text") == DOCTRINE


def test_a_doctrine_fights_in_a_game_and_travels_in_its_save(page, tmp_path):
    (tmp_path / "mine.doctrine").write_text(DOCTRINE)
    visit(page, "play.html?seed=12")
    press(page, "Doctrine")
    page.fill("#doctrine-text", DOCTRINE)
    press(page, "Put in force")
    page.fill("#doctrine-text", MARKUP)
    press(page, "Put in force")
    assert "mine.doctrine:1:1: " in page.inner_text("#doctrine-answer")
    assert MARKUP in page.inner_text("#doctrine-answer")
    press(page, "Close")
    type_commands(page, "auto 12", "battle")
    assert "jam" in last_answer(page)
    commands = ["doctrine mine.doctrine", "auto 12"]
    expected = reference_dump("--seed=12", commands=commands, folder=tmp_path)
    assert dump(page) == expected
    press(page, "Saves")
    exported = download(page, "Export this game")
    press(page, "Close")
    type_commands(page, "doctrine data/doctrines/steady.doctrine")
    assert dump(page)["doctrine"] == "volley"
    press(page, "Saves")
    import_save(page, exported)
    expect(page.locator("#saves")).to_be_hidden()
    assert dump(page) == expected
    assert page.locator("main img").count() == 0
