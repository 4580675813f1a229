import re
from collections import Counter

from browsing import press, reference, visit

SEED, TURN = 12, 8
LISTENERS = """facts => facts.map((fact) =>
    [fact.dataset.kind, [...fact.querySelectorAll('.subscriber')].map((it) => it.textContent)])"""


def step(page, name):
    page.click(f"[data-step={name}]")


def ships_at_stars(page):
    labels = page.locator(".star .fleet text").all_text_contents()
    return sum((Counter({label[0]: int(label[1:])}) for label in labels), Counter())


def test_each_phase_changes_the_lines_that_it_changes_in_the_reference(page, tmp_path):
    options = [f"--seed={SEED}", "--memory-saves", "--trace=trace", "--trace-state"]
    reference(*options, commands=[f"auto {TURN}"], folder=tmp_path)
    _, *parts = re.split(r"(?m)^0 (\d+ \w+) \d+ \d+\n", (tmp_path / "trace").read_text())
    states = [dict(line.split("=") for line in text.splitlines()) for text in parts[1::2]]
    expected = {
        heading.split()[1]: {key for key in before | after if before.get(key) != after.get(key)}
        for heading, before, after in zip(parts[2::2], states, states[1:], strict=False)
        if heading.startswith(f"{TURN} ")
    }
    visit(page, "turn.html")
    page.focus("#next")
    shown = {}
    for _ in range(len(expected) + 1):
        page.keyboard.press("ArrowRight")
        name = page.get_attribute("[aria-current=step]", "data-step")
        phase = "movement" if name in ("depart", "arrive") else name
        shown[phase] = {line.split(":")[0] for line in page.text_content("#changes").splitlines()}
    assert list(shown.items()) == list(expected.items())
    page.keyboard.press("ArrowRight")
    assert page.input_value("#turn") == str(TURN + 1)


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
        ["battle", ["subscribeGrudges", "subscribeAlerts", "subscribeNews"]]
    ]
    assert re.search(r"system=\d+ rounds=[1-6]\b", page.inner_text("#facts"))
    assert "[object" not in page.inner_text("#facts")
    assert "raises the alert" in page.inner_text("#facts")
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
