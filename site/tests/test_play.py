import pytest

from browsing import (
    CHECKOUT,
    MARKUP,
    dump,
    last_answer,
    paste,
    press,
    reference,
    reference_dump,
    transcript,
    type_commands,
    visit,
)

GOLDEN = CHECKOUT / "golden/play"


def star(page, number):
    return page.locator(f'[data-system="{number}"]')


def assert_golden(page, language):
    assert transcript(page).encode() == (GOLDEN / f"playthrough.{language}.out").read_bytes()
    slots = sorted((GOLDEN / f"playthrough.{language}.files/saves").iterdir())
    kept = page.evaluate("({ ...localStorage })")
    assert slots
    for slot in slots:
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


@pytest.mark.parametrize("language", ["de", "es", "bg"])
def test_the_playthrough_pasted_gives_the_golden_bytes(page, language):
    paste(page, start_playthrough(page, language))
    assert_golden(page, language)


def test_a_new_game_takes_its_choices_and_names_a_bad_one(page):
    visit(page, "play.html?seed=7")
    page.select_option("#language", "de")
    press(page, "New game")
    page.fill("[name=seed]", "4294967296")
    press(page, "Start")
    assert "seed must be a whole number from 0 to 4294967295" in page.inner_text("#setup-complaint")
    for name, value in {"seed": "42", "systems": "30", "empires": "2"}.items():
        page.fill(f"[name={name}]", value)
    page.select_option("[name=fog]", "full")
    press(page, "Start")
    options = ["--seed=42", "--systems=30", "--empires=2", "--fog=full", "--lang=de"]
    assert transcript(page) == reference("--memory-saves", *options)


def test_markup_in_a_command_or_an_address_stays_text(page):
    visit(page, f"play.html?seed={MARKUP}")
    assert MARKUP in page.inner_text("#address-complaint")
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


def test_a_turn_can_be_played_by_clicking(page):
    visit(page, "play.html?seed=7")
    press(page, "r robotics")
    press(page, "Settle")
    page.get_by_role("group", name="Sol I #1").get_by_text("+ mine").click()
    press(page, "Send 1 interceptor")
    star(page, 1).click()
    assert page.locator(".course").count() == 1
    press(page, "End turn")
    star(page, 1).click()
    assert "Fleet of Terran Empire: interceptor x1." in last_answer(page)
    commands = ["r robotics", "col 6", "b mine 1", "go 2 1 i 1", "end"]
    assert dump(page) == reference_dump("--seed=7", commands=commands)


def test_the_keyboard_alone_reaches_the_map_and_sends_a_fleet(page):
    visit(page, "play.html?seed=7")

    def tab_to(selector):
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab does not reach {selector}")

    tab_to('[data-system="2"]')
    tab_to("#orders button")
    for key in ["Enter", "ArrowDown", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    assert "> go 2 7\n" in last_answer(page)
    for key in ["ArrowLeft", "Space"]:
        page.keyboard.press(key)
    assert "> sys 1\n" in last_answer(page)
    tab_to("#command")
    page.keyboard.type("end\n")
    assert "Turn 2" in last_answer(page)


@pytest.mark.parametrize("fog", ["off", "fleets", "explore", "full"])
def test_the_map_shows_what_the_reference_lets_the_player_know(page, fog):
    visit(page, f"play.html?seed=19&systems=40&fog={fog}")
    type_commands(page, "auto 12")
    known = reference_dump("--seed=19", "--systems=40", f"--fog={fog}", commands=["auto 12"])
    expected = {str(n): [f"{n} ?"] for system in known["systems"] for n in system["lanes"]}
    for system in known["systems"]:
        expected[str(system["number"])] = [
            f"{system['number']} {system['name']}",
            *((planet["owner"] or "").upper() for planet in system["planets"]),
            *(f"{k}{sum(ships.values())}" for k, ships in (system["fleets"] or {}).items()),
        ]
    drawn = page.locator(".star").evaluate_all(
        """stars => stars.map((star) =>
            [star.dataset.system, [...star.querySelectorAll('text')].map((t) => t.textContent)])"""
    )
    assert dict(drawn) == expected
    assert (len(expected) < 40) == (fog in ("explore", "full"))
    hidden = {system["name"] for system in reference_dump("--seed=19", "--systems=40")["systems"]}
    hidden -= {system["name"] for system in known["systems"]}
    markup = page.inner_html(".bridge")
    assert [name for name in hidden if f"{name}," in markup] == []
