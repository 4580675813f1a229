import re
from collections import Counter
from itertools import combinations

import pytest
from playwright.sync_api import expect

from browsing import MARKUP, OVERFLOW, PHONE, press, reference, visit
from cosmos_site.workshop.catalogue import find_cases
from typing_along import type_in_order

SEED, TURN = 12, 8
LISTENERS = """facts => facts.map((fact) =>
    [fact.dataset.kind,
     [...fact.querySelectorAll('.subscriber:not([hidden])')].map((it) => it.textContent)])"""


def step(page, name):
    page.click(f"[data-step={name}]")


def changes_between(before, after):
    return {
        f"{key}: {before.get(key, 'absent')} → {after.get(key, 'absent')}"
        for key in before | after
        if before.get(key) != after.get(key)
    }


def ships_at_stars(page):
    labels = page.locator(".star .fleet text").all_text_contents()
    return sum((Counter({label[0]: int(label[1:])}) for label in labels), Counter())


@pytest.mark.parametrize(
    "more",
    ["", "&systems=20&empires=4&mode=simulate", "&edition=2", "&edition=2&mode=simulate&game=1"],
)
def test_each_phase_changes_what_it_changes_under_the_command_that_is_named(page, tmp_path, more):
    visit(page, f"turn.html#seed={SEED}&turn={TURN}{more}")
    assert page.evaluate("location.hash") == f"#seed={SEED}&turn={TURN}&step=start{more}"
    (run,) = type_in_order([f"{page.text_content('#same-game')} --trace-state"], tmp_path)
    assert run.status == 0, run
    trace = (tmp_path / "cosmos-lessons/trace.txt").read_text()
    _, *parts = re.split(r"(?m)^(\d+ \d+ \w+) \d+ \d+\n", trace)
    states = [dict(line.split("=") for line in text.splitlines()) for text in parts[1::2]]
    expected = {
        heading.split()[2]: changes_between(before, after)
        for heading, before, after in zip(parts[2::2], states, states[1:], strict=False)
        if heading.startswith(f"{int('game=1' in more)} {TURN} ")
    }
    assert len(expected) == 10
    shown = {}
    for _ in range(len(expected) + 1):
        page.keyboard.press("ArrowRight")
        name = page.get_attribute("[aria-current=step]", "data-step")
        phase = "movement" if name in ("depart", "arrive") else name
        shown[phase] = set(page.text_content("#changes").splitlines())
    assert list(shown.items()) == list(expected.items())
    page.keyboard.press("ArrowRight")
    assert page.evaluate("location.hash").startswith(f"#seed={SEED}&turn={TURN + 1}&step=start")


def test_a_golden_case_is_followed_through_its_commands_and_loads(page, tmp_path):
    (case,) = find_cases(("play/war/movement",))
    for name, data in case.given_files().items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    commands = case.input_bytes().decode().splitlines()
    reference(*case.arguments, "--trace-state", commands=commands, folder=tmp_path)
    _, *parts = re.split(r"(?m)^(\d+ \d+ \w+) \d+ \d+\n", (tmp_path / "trace.txt").read_text())
    states = [dict(line.split("=") for line in text.splitlines()) for text in parts[1::2]]
    expected = [
        (heading.split()[1], changes_between(before, after))
        for heading, before, after in zip(parts[2::2], states, states[1:], strict=False)
        if heading.endswith(" movement")
    ]
    assert len(expected) > 3
    shown = []
    for played in range(1, len(expected) + 1):
        visit(page, f"turn.html#case={case.id}&played={played}&step=movement")
        page.wait_for_url(f"**/turn.html#case={case.id}&played={played}&step=arrive")
        shown.append((page.input_value("#turn"), set(page.text_content("#changes").splitlines())))
    assert shown == expected
    (run,) = type_in_order([page.text_content("#same-game")], tmp_path)
    assert run.status == 0, run
    step(page, "upkeep")
    page.keyboard.press("ArrowRight")
    assert page.text_content("#complaint") == f"Turns that the case {case.id} plays: {len(shown)}."
    visit(page, f"turn.html#case={MARKUP}")
    expect(page.locator("#complaint")).to_contain_text("has no case")


def test_an_address_opens_its_step_and_a_bad_one_says_why(page):
    page.set_viewport_size(PHONE)
    for given, name in [("movement", "arrive"), ("5", "battles"), ("upkeep", "upkeep")]:
        visit(page, f"turn.html#seed=11&turn=12&step={given}&mode=simulate")
        page.wait_for_url(f"**#seed=11&turn=12&step={name}&mode=simulate")
        tab = page.locator(f"[data-step={name}][aria-current]").bounding_box()
        assert 0 < tab["x"] < PHONE["width"] - tab["width"]
    assert page.evaluate(OVERFLOW) == 0
    visit(page, f"turn.html#seed=3&step={MARKUP}")
    page.wait_for_selector("#complaint:not(:empty)")
    assert page.inner_text("#complaint").startswith("The step must be one of start, ")
    assert page.locator("main img").count() == 0
    assert page.input_value("#seed") == "11"


def test_fleets_on_one_lane_do_not_hide_each_other(page):
    for turn in (13, 19):  # a crowded lane that runs down, and then some that run across
        crowded = 0
        visit(page, f"turn.html#seed=11&turn={turn}&step=depart")
        page.wait_for_function(f"document.querySelector('#turn').value === '{turn}'")
        boxes = page.locator(".leaving rect").evaluate_all(
            "all => all.map((it) => it.getBoundingClientRect().toJSON())"
        )
        for one, other in combinations(boxes, 2):
            across = max(one["left"], other["left"]) - min(one["right"], other["right"])
            down = max(one["top"], other["top"]) - min(one["bottom"], other["bottom"])
            assert max(across, down) >= 0
            crowded += max(across, down) < 2 * one["height"]
        assert crowded > 0
        step(page, "orders")
        courses = page.locator(".course").evaluate_all(
            """all => all.map((it) =>
                ['x1', 'y1', 'x2', 'y2', 'transform'].map((key) => it.getAttribute(key)).join())"""
        )
        assert len(set(courses)) == len(courses) >= len(boxes)


def test_fleets_leave_and_then_arrive(page):
    visit(page, "turn.html")
    step(page, "orders")
    before = ships_at_stars(page)
    step(page, "depart")
    under_way = Counter()
    for label in page.locator(".leaving text").all_text_contents():
        under_way[label[0]] += int(label[1:])
    assert under_way
    assert ships_at_stars(page) + under_way == before
    step(page, "arrive")
    assert ships_at_stars(page) == before


def test_a_fact_shows_its_listeners_in_order_beside_the_chosen_code(page):
    visit(page, "turn.html")
    press(page, "Python")
    step(page, "battles")
    assert page.locator(".fact").evaluate_all(LISTENERS) == [
        ["battle", ["diplomacy.subscribe_grudges", "alerts.subscribe_alerts", "news.subscribe"]]
    ]
    assert re.search(r"system=\d+ rounds=[1-6]\b", page.inner_text("#facts"))
    assert "[object" not in page.inner_text("#facts")
    assert "raises the alert" in page.inner_text("#facts")
    page.locator(".fact summary").first.click()
    assert "def subscribe_grudges(" in page.inner_text("#facts")
    assert "def resolve_battles(" in page.inner_text("main")
    assert "void resolve_battles(" not in page.inner_text("main")


def test_a_turn_that_is_never_played_is_refused(page):
    visit(page, "turn.html")
    page.fill("#turn", "149")
    press(page, "Show")
    assert re.fullmatch(
        rf"The game of seed {SEED} ends with turn \d+\.", page.inner_text("#complaint")
    )
    assert page.locator(".star").count() > 0
