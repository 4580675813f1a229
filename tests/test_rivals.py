"""Edition 2's rivals, on the reference alone. These are cheap guards with wide bounds, since few
games are played: `make balance` holds the real targets."""

import json
import re
import subprocess
import sys
import tomllib

import pytest

from launchers import CHECKOUT
from tools.balance.estimates import spread
from tools.balance.sample import simulate
from tools.sparring.match import MatchError, wins
from tools.sparring.plans import ALL_ROUNDER, ONE_TRACK

FLAGS = ["--edition=2", "--seed=5000000", "--jobs=2"]
EDITION = tomllib.loads((CHECKOUT / "data/editions/2.toml").read_text(encoding="utf-8"))


def count_wins(reference, plan, level, games):
    flags = ["--edition=2", f"--difficulty={level}"]
    return sum(wins(reference.path, plan, [*flags, f"--seed={seed}"]) for seed in range(games))


def test_characters_seats_and_endings_are_balanced(reference):
    sample = simulate(reference.path, 9000, FLAGS)
    assert spread(list(sample.personalities().values())).value <= 4
    assert spread(sample.seats(3)).value <= 4
    assert spread(sample.seats(4)).value <= 4
    for kind in ("conquest", "science", "economy"):
        assert 0.20 <= sample.ending(kind).fraction <= 0.45, kind


def test_a_large_galaxy_has_every_ending(reference):
    sample = simulate(reference.path, 600, [*FLAGS, "--systems=60"])
    for kind in ("conquest", "science", "economy"):
        assert sample.ending(kind).fraction >= 0.10, kind


def test_no_character_is_hopeless_in_a_huge_galaxy(reference):
    sample = simulate(reference.path, 600, [*FLAGS, "--systems=150"])
    assert spread(list(sample.personalities().values())).value <= 12


def test_no_one_track_bot_wins_most_games(reference):
    won = {name: count_wins(reference, plan, "normal", 12) for name, plan in ONE_TRACK.items()}
    assert max(won.values()) <= 8, won
    assert 0 < sum(won.values()) <= 0.45 * 12 * len(won), won


def test_easy_is_much_easier_than_hard(reference):
    easy, hard = (count_wins(reference, ALL_ROUNDER, level, 20) for level in ("easy", "hard"))
    assert easy >= 12
    assert hard <= 8


def test_a_game_that_does_not_start_is_an_error_and_not_a_loss(reference):
    with pytest.raises(MatchError, match="gave no answer"):
        wins(reference.path, ALL_ROUNDER, ["--edition=1", "--difficulty=hard"])


@pytest.mark.parametrize("character", EDITION["tables"]["personality"])
def test_each_rivals_doctrine_compiles_and_beats_the_plainest(reference, character):
    (reference.folder / "rival").write_text(EDITION["tables"]["personality"][character]["doctrine"])
    steady = str(CHECKOUT / "data/doctrines/steady.doctrine")
    shown = reference.output("--edition=2", "--games=300", "--arena", "rival", steady)
    share, failed_rounds = re.search(r"^A +\d+ +(\d+)% +(\d+)$", shown, re.MULTILINE).groups()
    assert (int(share) > 50, failed_rounds) == (True, "0")


def test_the_printed_options_repeat_a_game_that_picked_its_seed(reference):
    commands = ["auto 5", "dump"]
    first = reference.output("--memory-saves", "--difficulty=hard", commands=commands)
    options = re.search(r"^  (--edition=.*)$", first, re.MULTILINE)[1].split()
    assert json.loads(first.splitlines()[-1])["difficulty"] == "hard"
    assert reference.output("--memory-saves", *options, commands=commands) == first


def test_the_example_bot_can_win(reference):
    def play(seed):
        flags = ["--edition=2", "--difficulty=easy", f"--seed={seed}"]
        bot = [sys.executable, CHECKOUT / "examples/bot/bot.py", reference.path, *flags]
        return subprocess.run(bot, capture_output=True, text=True, check=True).stdout

    assert any(re.fullmatch(r"Won on turn \d+: science\.\n", play(seed)) for seed in range(10))
