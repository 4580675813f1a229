import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from browsing import (
    CHECKOUT,
    MARKUP,
    PATIENCE_MS,
    SITE,
    dump,
    last_answer,
    open_dialog,
    paste,
    press,
    reference,
    reference_dump,
    star,
    transcript,
    type_commands,
    visit,
)

GOLDEN = CHECKOUT / "golden/play"


def assert_golden(page, language):
    assert transcript(page).encode() == (GOLDEN / f"playthrough.{language}.out").read_bytes()
    slots = sorted((GOLDEN / f"playthrough.{language}.files/saves").iterdir())
    kept = page.evaluate("({ ...localStorage })")
    listed = [text.partition("\n")[2] for key, text in kept.items() if ".game." in key]
    autosave, *numbered = slots
    assert autosave.read_text(encoding="utf-8") in listed
    assert numbered
    for slot in numbered:
        assert kept[f"epic-cosmos.slot.{slot.stem[-1]}"].encode() == slot.read_bytes()


def start_playthrough(page, language):
    visit(page, f"play.html?seed=19&empires=4&lang={language}")
    damaged = (GOLDEN / "playthrough.given/saves/slot3.sav").read_text(encoding="utf-8")
    page.evaluate("text => localStorage.setItem('epic-cosmos.slot.3', text)", damaged)
    return (GOLDEN / "playthrough.in").read_text(encoding="utf-8")


def test_the_playthrough_typed_gives_the_golden_bytes(page):
    lines = start_playthrough(page, "en").splitlines()
    page.locator("#command").evaluate(
        """(field, lines) => lines.forEach((line) => {
            field.value = line;
            field.form.requestSubmit();
        })""",
        lines,
    )
    assert transcript(page).count("\n> ") == 192
    assert_golden(page, "en")


def test_the_playthrough_pasted_gives_the_golden_bytes(page):
    paste(page, start_playthrough(page, "bg"))
    assert_golden(page, "bg")


def test_a_new_game_takes_its_choices_and_names_a_bad_one(page):
    visit(page, "play.html")
    assert dump(page)["edition"] == 2
    open_dialog(page, "New game")
    page.fill("[name=seed]", "4294967296")
    press(page, "Start")
    complaint = 'Seed: "4294967296" is not a number from 0 to 4294967295.'
    assert page.inner_text("#setup-complaint") == complaint
    for name, value in {"seed": " 42 ", "systems": "30", "empires": "2"}.items():
        page.fill(f"[name={name}]", value)
    page.select_option("[name=fog]", "full")
    page.check("[value=hard]")
    press(page, "Start")
    options = ["--seed=42", "--systems=30", "--empires=2", "--fog=full", "--difficulty=hard"]
    assert transcript(page) == reference("--memory-saves", "--edition=2", *options)


def test_an_address_chooses_the_edition_as_the_command_line_does(page):
    visit(page, "play.html?seed=7")
    assert dump(page) == reference_dump("--seed=7")
    visit(page, "play.html?seed=7&difficulty=easy")
    easy = reference_dump("--seed=7", "--edition=2", "--difficulty=easy")
    assert dump(page) == easy
    visit(page, "play.html?seed=8&edition=1&difficulty=easy")
    assert "Edition 1 has no difficulties" in page.inner_text("#notice")
    assert dump(page) == easy


def test_an_address_with_a_doubled_slash_works(browser):
    """Chromium tidies the address of a file, so this takes a server."""
    handler = partial(SimpleHTTPRequestHandler, directory=SITE)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, browser.new_context() as context:
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}//play.html"
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.goto(f"{address}?seed=7")
        type_commands(page, "end")
        page.reload()
        reloaded, state = page.evaluate("location.href"), dump(page)
        server.shutdown()
    assert reloaded == address
    assert state == reference_dump("--seed=7", commands=["end"])


def test_markup_in_a_command_or_an_address_stays_text(page):
    visit(page, f"play.html?seed={MARKUP}")
    assert MARKUP in page.inner_text("#notice")
    type_commands(page, MARKUP)
    assert last_answer(page).count(MARKUP) == 2
    type_commands(page, "x" * 5000)
    assert last_answer(page).strip() in reference("--seed=7", commands=["x" * 5000])
    assert page.locator("main img, #transcript b").count() == 0


def test_history_comes_back_with_the_arrows_and_after_a_reload(page):
    visit(page, "play.html?seed=7")
    type_commands(page, "emp", "tech", "tech")
    page.reload()
    page.fill("#command", "draft")
    seen = []
    for key in ["Up", "Up", "Up", "Down", "Down"]:
        page.keyboard.press(f"Arrow{key}")
        seen.append(page.input_value("#command"))
    assert seen == ["tech", "emp", "emp", "tech", "draft"]


def test_the_keyboard_alone_reaches_the_map_and_sends_a_fleet(page):
    visit(page, "play.html?seed=7")

    def tab_to(selector):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab does not reach {selector}")

    tab_to('[data-system="2"]')
    tab_to("#send")
    for key in ["Enter", "ArrowDown", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    assert "> go 2 7 interceptor 2 frigate 1\n" in last_answer(page)
    for key in ["ArrowLeft", "Space"]:
        page.keyboard.press(key)
    assert star(page, 6).get_attribute("aria-pressed") == "true"
    tab_to("#end-turn")
    page.keyboard.press("Enter")
    assert page.inner_text("#turn") == "2"


def test_the_page_shows_what_the_reference_lets_the_player_know(page):
    options = ["--seed=19", "--systems=40", "--edition=2"]
    names = {system["name"] for system in reference_dump(*options)["systems"]}
    for fog in ["off", "fleets", "explore", "full"]:
        visit(page, f"play.html?seed=19&systems=40&edition=2&fog={fog}")
        type_commands(page, "auto 12")
        known = reference_dump(*options, f"--fog={fog}", commands=["auto 12"])
        expected = {str(n): [f"{n} ?"] for system in known["systems"] for n in system["lanes"]}
        for system in known["systems"]:
            expected[str(system["number"])] = [
                *(f"{k}{sum(ships.values())}" for k, ships in (system["fleets"] or {}).items()),
                f"{system['number']} {system['name']}",
                *((planet["owner"] or "").upper() for planet in system["planets"]),
            ]
        press(page, "Zoom in")
        press(page, "Zoom in")
        drawn = page.locator(".star").evaluate_all(
            """stars => stars.map((star) => [star.dataset.system,
                [...star.querySelectorAll('text')].map((text) => text.textContent)])"""
        )
        assert dict(drawn) == expected
        hidden = names - {system["name"] for system in known["systems"]}
        assert bool(hidden) == (fog in ("explore", "full"))
        for tab in ["planets", "news"] if hidden else []:
            page.click(f"#tab-{tab}")
            assert hidden.isdisjoint(re.findall(r"\w+", page.inner_html("#game")))
