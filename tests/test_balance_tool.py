"""The arithmetic and the verdicts of `make balance`."""

import os
import random
import re
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from launchers import CHECKOUT
from tools.balance import report, rivals
from tools.balance.__main__ import main
from tools.balance.estimates import Estimate, Share, mean, percentile, share_of_seats, spread
from tools.balance.report import TARGETS, Target, Verdict
from tools.balance.sample import read_sample, simulate

GAMES = """\
seed,systems,seats,winner,kind,turn,state
1,15,a+b+c,0,science,40,0
2,15,b+c+a+b,3,science,50,0
3,15,c+a+b,2,siege,90,0
"""


def ends(estimate):
    return pytest.approx((estimate.value, estimate.low, estimate.high), abs=0.01)


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(50, 100, (50, 40.38, 59.62)), (0, 20, (0, 0, 16.11)), (29, 29, (100, 88.30, 100))],
)
def test_wilsons_interval(wins, games, expected):
    assert ends(Share(wins / games, games).percent()) == expected


def test_two_seats_in_a_game_are_not_two_trials():
    assert share_of_seats(Counter({(1, 1): 30, (0, 1): 70})).trials == pytest.approx(100)
    # Half of 100 games won: the standard error is 0.05 of a game, or 0.025 of a seat.
    paired = share_of_seats(Counter({(1, 2): 50, (0, 2): 50}))
    assert (paired.fraction, paired.trials) == (0.25, pytest.approx(0.25 * 0.75 / 0.025**2))


def test_the_interval_of_a_spread_holds_the_true_one():
    assert ends(spread([Share(0.4, 10**12), Share(0.35, 10**12), Share(0.25, 10**12)])) == (15,) * 3
    dice, held = random.Random(7), 0
    for _ in range(200):
        wins = Counter(dice.choices(range(3), [40, 35, 25], k=1000))
        found = spread([Share(wins[seat] / 1000, 1000) for seat in range(3)])
        held += found.low <= 15 <= found.high
        assert found.high - found.low < 16
    assert held >= 190


def test_mean_and_percentiles():
    turns = Counter({40: 50, 60: 50})
    assert ends(mean(turns)) == (50, 48.03, 51.97)
    assert [percentile(turns, percent) for percent in (0, 50, 51, 100)] == [40, 40, 60, 60]


def test_games_are_counted_by_personality_seat_and_ending():
    sample = read_sample(GAMES.splitlines())
    fractions = {name: share.fraction for name, share in sample.personalities().items()}
    assert fractions == {"a": 1 / 3, "b": 2 / 4, "c": 0}
    assert [share.fraction for share in sample.seats(3)] == [0.5, 0, 0.5]
    figures = report.measures(sample, Share(1, 200))
    assert figures["Siege endings, %"].value == pytest.approx(100 / 3)
    assert (figures["Conquest endings, %"].value, figures["Average last turn"].value) == (0, 60)


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [
        (20, 45, "MET"),
        (19, 30, "UNCLEAR"),
        (44, 46, "UNCLEAR"),
        (1, 19, "MISSED"),
        (46, 50, "MISSED"),
    ],
)
def test_only_a_whole_interval_decides(low, high, verdict):
    assert Target(20, 45).judge(Estimate((low + high) / 2, low, high)) is Verdict[verdict]


@pytest.mark.parametrize(("edition", "targets"), [(1, TARGETS), (2, rivals.TARGETS)])
def test_the_targets_are_the_documented_ones(edition, targets):
    whole = (CHECKOUT / "docs/balance.md").read_text(encoding="utf-8")
    page = whole.split(f"\n## Edition {edition}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| ([^|]+) \| [\d.]+ \| [^|]+ \| ([^|]+) \|$", page, re.MULTILINE)
    assert dict(rows) == {name: str(target) for name, target in targets.items()}


def test_the_counts_agree_with_the_games_own_table(reference):
    shown = reference.output("--simulate=300").lower()
    sample = simulate(reference.path, 300, [])
    for name, games in sample.results.items():
        wins, seats = (sum(key[part] * n for key, n in games.items()) for part in (0, 1))
        assert re.search(rf"{name} +{seats} +{wins} ", shown)
    for kind, turns in sample.lengths.items():
        assert f"{kind} {turns.total()}" in shown


def test_a_failed_game_gives_no_verdict(capsys):
    assert main(["--program", shutil.which("false"), "--games=5"]) == 2
    said = capsys.readouterr()
    assert (said.out, "0 of 5 games and exit status 1" in said.err) == ("", True)


def test_make_balance_notices_an_unfair_edit_to_the_data(tmp_path):
    for name in ("c", "data", "mk", "tools"):
        shutil.copytree(CHECKOUT / name, tmp_path / name, ignore=shutil.ignore_patterns("build"))
    shutil.copy(CHECKOUT / "Makefile", tmp_path)
    rules = tmp_path / "data/rules.toml"
    text = rules.read_text(encoding="utf-8")
    rules.write_text(re.sub(r"(?m)^turn_limit = \d+", "turn_limit = 20", text), encoding="utf-8")
    # This Python already has the packages, so `true` stands in for the set-up.
    settings = ["PYTHON=true", f"VENV_PYTHON={sys.executable}", "CFLAGS=-O0"]
    done = subprocess.run(
        ["make", "balance", *settings, "BALANCE_FLAGS=--games=100 --edition=1"],
        cwd=tmp_path,
        env={"PATH": os.environ["PATH"], "HOME": os.environ.get("HOME", str(tmp_path))},
        capture_output=True,
        text=True,
        check=False,
    )
    assert re.search(r"Not fair\. Missed: .*Points endings.*Average", done.stdout), done.stderr
    assert done.returncode != 0
    assert (tmp_path / "build/balance.png").read_bytes().startswith(b"\x89PNG")
