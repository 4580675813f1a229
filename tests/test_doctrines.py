"""The tactics leave a real choice. The ports agree on the arena, so the reference is enough."""

import re

import pytest

from launchers import CHECKOUT, Launcher

SHIPPED = CHECKOUT / "data" / "doctrines"
TACTICS = ("volley", "flak", "lance", "torpedo", "jam", "board")


@pytest.fixture
def arena(tmp_path):
    def fight(first, second):
        """Wins and failed rounds, of the first and then of the second."""
        text = Launcher("c", tmp_path).output("--arena", first, second, "--games=4000")
        rows = re.findall(r"^[AB] +(\d+) +\d+% +(\d+)$", text, re.MULTILINE)
        return [int(number) for row in rows for number in row]

    for tactic in TACTICS:
        (tmp_path / tactic).write_text(tactic)
    return fight


@pytest.mark.parametrize("tactic", TACTICS)
def test_every_fixed_tactic_loses_clearly_to_another(arena, tactic):
    results = [arena(tactic, other) for other in TACTICS]
    assert any(losses > 2 * wins for wins, _, losses, _ in results)


def test_reading_the_situation_beats_chance(arena):
    wins, _, losses, _ = arena(SHIPPED / "analyst.doctrine", SHIPPED / "gambler.doctrine")
    assert wins > 2 * losses


def test_shipped_doctrines_never_overrun(arena):
    doctrines = sorted(SHIPPED.glob("*.doctrine"))
    assert len(doctrines) >= 4
    for doctrine in doctrines:
        assert arena(doctrine, SHIPPED / "gambler.doctrine")[1] == 0


def test_golden_cases_use_the_shipped_doctrines():
    copies = CHECKOUT / "golden" / "doctrine" / "shipped.given"
    for doctrine in SHIPPED.glob("*.doctrine"):
        assert (copies / doctrine.name).read_bytes() == doctrine.read_bytes()
