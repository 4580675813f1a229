"""The game's balance, on the reference alone: the golden cases hold the other ports to it."""

import csv
import json
from collections import Counter
from statistics import mean

import pytest

from launchers import Launcher

GAMES = 10_000


@pytest.fixture(scope="module", params=[1_000_000, 2_000_000, 3_000_000])
def games(request, tmp_path_factory):
    reference = Launcher("c", tmp_path_factory.mktemp("balance"))
    arguments = [f"--simulate={GAMES}", f"--seed={request.param}", "--format=csv", "--jobs=2"]
    rows = list(csv.DictReader(reference.output(*arguments).splitlines()))
    assert len(rows) == GAMES
    return [row | {"seats": row["seats"].split("+"), "winner": int(row["winner"])} for row in rows]


def spread(shares):
    return 100 * (max(shares) - min(shares))


def test_personalities_win_within_3_points_of_each_other(games):
    seats = Counter(personality for game in games for personality in game["seats"])
    wins = Counter(game["seats"][game["winner"]] for game in games)
    assert len(seats) == 3
    assert spread([wins[personality] / seats[personality] for personality in seats]) <= 3


@pytest.mark.parametrize("empires", [3, 4])
def test_seats_win_within_4_points_of_each_other(games, empires):
    wins = Counter(game["winner"] for game in games if len(game["seats"]) == empires)
    assert spread([wins[seat] / wins.total() for seat in range(empires)]) <= 4


def test_each_way_to_win_is_common_and_time_seldom_runs_out(games):
    endings = Counter(game["kind"] for game in games)
    for kind in ("conquest", "science", "economy"):
        assert 0.20 <= endings[kind] / GAMES <= 0.45, endings
    assert endings["points"] / GAMES < 0.02


def test_a_game_lasts_45_to_65_turns_on_average(games):
    assert 45 <= mean(int(game["turn"]) for game in games) <= 65


def test_a_player_who_only_ends_turns_loses(reference):
    def winner(seed):
        commands = [*["end"] * 150, "dump"]
        out = reference.output(f"--seed={seed}", "--memory-saves", commands=commands)
        return json.loads(out.splitlines()[-1])["victory"]["winner"]

    assert sum(winner(seed) != "a" for seed in range(200)) >= 190
