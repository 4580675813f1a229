"""Playing without a keyboard. The commands that the clicks typed are replayed on the reference."""

import json

import pytest
from playwright.sync_api import Locator

from browsing import (
    PATIENCE_MS,
    command_button,
    commands_given,
    confirm,
    dump,
    import_save,
    open_dialog,
    press,
    reference,
    reference_dump,
    reference_save,
    star,
    type_commands,
    visit,
)

DUEL = ["--edition=2", "--seed=7", "--systems=8", "--empires=2", "--difficulty=hard"]


def click(page, *commands):
    for command in commands:
        command_button(page, command).click()


def answer_of(options, *commands):
    lines = reference(*options, "--json", "--memory-saves", commands=commands).splitlines()
    return json.loads(lines[-1])


def home_of(state, letter):
    """The system and the planet of a homeworld."""
    return next(
        (system, planet)
        for system in state["systems"]
        for planet in system["planets"]
        if planet["owner"] == letter and planet["kind"] == "homeworld"
    )


def units_in(cell):
    return cell.locator(".amount").evaluate_all(
        "all => all.map((each) => [each.title, Number(each.textContent)])"
    )


def test_a_whole_game_by_pointer(page):
    start = answer_of(DUEL)
    rival = start["empires"][1]["letter"]
    sol, theirs = home_of(start, "a")[0], home_of(start, rival)[0]
    home, target, neighbour = sol["number"], theirs["number"], sol["planets"][1]["number"]
    visit(page, "play.html?" + "&".join(option[2:] for option in DUEL))

    click(page, f"col {neighbour}", "b fort 1", "cancel fort #1", "b lab 1")
    press(page, "Undo")
    press(page, "More: Ships at once")
    click(page, "ship interceptor 2 1")
    page.click("#tab-research")
    click(page, "r plasma")
    page.click("#tab-empires")
    click(page, f"war {rival}")

    page.click("#tab-system")
    star(page, target).click()
    origin = page.locator("#forecast").get_by_role("button", name=f"Sol ({home})")
    origin.click()
    assert units_in(page.locator("#forecast tbody td").first) == []
    origin.click()
    (battle,) = answer_of(DUEL, *commands_given(page), f"forecast {target} {home}")["battles"]
    assert page.locator(f"#forecast .verdict.{battle['outcome']}").count() == 1
    assert [units_in(cell) for cell in page.locator("#forecast tbody td").all()] == [
        [[unit, count] for unit, count in battle[moment][side].items() if count]
        for moment in ("before", "after")
        for side in ("yours", "theirs")
    ]
    press(page, "Send these here")
    star(page, home).click()
    click(page, f"stop {home}")
    press(page, "Fewer: interceptor")
    page.click("#send")
    star(page, target).click()
    press(page, "New ships fly here")
    assert commands_given(page)[-4:] == [
        f"go {home} {target}",
        f"stop {home}",
        f"go {home} {target} interceptor 1 frigate 1",
        f"rally {home}",
    ]

    saw_report = False
    for _ in range(150):
        page.click("#end-turn")
        saw_report = saw_report or page.is_visible("#battle .forces")
        if page.is_visible("#ending"):
            break
    final = reference_dump(*DUEL, commands=commands_given(page))
    assert saw_report
    assert page.inner_text("#ending h2") == "Defeat"
    assert page.inner_text("#turn") == str(final["victory"]["turn"])
    scores = [int(key.split()[-1]) for key in page.locator("#ending li").all_inner_texts()]
    assert scores == [empire["score"] for empire in final["empires"]]
    page.locator("#ending").get_by_role("button", name="New game").click()
    press(page, "Start")
    assert page.inner_text("#turn") == "1"
    open_dialog(page, "Games")
    page.locator("#game-list li", has_text="finished").get_by_text("Open").click()
    press(page, "Close")
    assert dump(page) == final


@pytest.fixture
def phone(browser):
    """A page, and the way to press something on it."""
    # Playwright cannot touch the screen of a stock Firefox.
    has_touch = browser.browser_type.name == "chromium"
    size = {"width": 390, "height": 720}
    with browser.new_context(viewport=size, has_touch=has_touch, offline=True) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page(), Locator.tap if has_touch else Locator.click


def test_a_thumb_chooses_a_difficulty_orders_makes_peace_and_starts_again(phone):
    page, tap = phone

    def tap_each(*selectors):
        for selector in selectors:
            tap(page.locator(selector))

    visit(page, "play.html")
    tap_each("#menu-opener", "#menu >> text=New game", ".level:has([value=easy])")
    page.fill("[name=seed]", "7")
    tap_each("#setup .primary", "#send", '[data-system="1"]', "#tab-planets")
    tap_each('[data-command="b mine 1"]')
    assert "ready in" in command_button(page, "b mine 1").inner_text()
    tap_each('#queue [data-command="cancel mine #1"]', "#tab-empires", '[data-command="war c"]')
    tap_each("#end-turn", "#tab-empires")
    tap(command_button(page, "peace c"), force=True)
    typed = commands_given(page)
    assert [line.split()[0] for line in typed] == ["go", "b", "cancel", "war", "end", "peace"]
    options = ["--edition=2", "--seed=7", "--difficulty=easy"]
    assert dump(page) == reference_dump(*options, commands=typed)

    type_commands(page, "auto 150")
    tap_each("#ending >> text=This galaxy again")
    assert dump(page) == reference_dump(*options)


def test_a_game_of_edition_1_is_played_by_pointer_with_its_own_commands(page, tmp_path):
    visit(page, "play.html")
    open_dialog(page, "Games")
    import_save(page, reference_save(tmp_path, "--seed=7"))
    click(page, "col 6", "b mine 1", "ship interceptor 1 1")
    assert page.locator('#undo:visible, [data-command^="cancel"]').count() == 0
    page.click("#send")
    star(page, 1).click()
    page.click("#tab-research")
    click(page, "r robotics")
    page.click("#tab-empires")
    click(page, "war c")
    confirm(page, "Declare war")
    page.click("#end-turn")
    page.click("#end-turn")
    page.click("#tab-empires")
    click(page, "peace c")
    typed = ["col 6", "b mine 1", "ship i 1 1", "go 2 1", "r rob", "war c", "end", "end", "peace c"]
    assert dump(page) == reference_dump("--seed=7", commands=typed)


def test_prices_stand_on_the_buttons_and_a_refusal_says_why(page):
    prices = answer_of(["--edition=2", "--seed=7"])["prices"]
    visit(page, "play.html?seed=7&edition=2")
    for command, price in {
        "col 6": prices["colony"],
        "b yard 1": prices["planets"][0]["yard"],
        "ship frigate 1 1": prices["ships"]["frigate"],
    }.items():
        shown = command_button(page, command).locator(".amount").all_inner_texts()
        assert list(map(int, shown)) == [amount for amount in price.values() if amount]
    command_button(page, "ship cruiser 1 1").click(force=True)
    assert "Drydocks" in page.inner_text("#answer")


def double_click(page, button):
    """At a fixed place, since Playwright's own would scroll to the button."""
    box = button.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if page.context.browser.browser_type.name == "chromium":
        page.mouse.dblclick(x, y)
    else:
        # Firefox counts clicks by the clock, which a busy machine would decide.
        page.mouse.click(x, y)
        page.evaluate(
            """([x, y]) => document.elementFromPoint(x, y)
                .dispatchEvent(new MouseEvent('click', { detail: 2, bubbles: true }))""",
            [x, y],
        )


def test_nothing_moves_under_the_pointer(page):
    def places():
        return page.locator("#end-turn, #galaxy, .panel-tabs, #panel .purchase").evaluate_all(
            "all => all.map((each) => each.getBoundingClientRect().toJSON())"
        )

    page.set_viewport_size({"width": 1280, "height": 800})
    visit(page, "play.html?seed=7&edition=2")
    before = places()
    for command in ["b mine 1", "ship interceptor 1 1", "cancel mine #1"]:
        double_click(page, command_button(page, command))
        assert places() == before, command
    double_click(page, page.locator("#end-turn"))
    assert places() == before
    double_click(page, command_button(page, "col 6"))
    assert commands_given(page) == [
        "b mine 1",
        "ship interceptor 1 1",
        "cancel mine #1",
        "end",
        "col 6",
    ]
