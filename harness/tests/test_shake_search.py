"""The search against simulated programs, which can be tried thousands of times."""

from random import Random
from types import SimpleNamespace

import pytest

from conform.outcome import Outcome
from conform.shake.bench import LOOSE, Bench
from conform.shake.search import Search, UnsteadyError
from conform.shake.setups import Setup
from conform.shake.variations import all_variations


class Simulated(Bench):
    """`program` gets the names of the variations in force, and returns what it prints."""

    def __init__(self, program):
        applied = [Setup(variation) for variation in all_variations()]
        setups = SimpleNamespace(applied=applied, port=SimpleNamespace(name="port"))
        case = SimpleNamespace(id="case", steps=())
        super().__init__(None, setups, case, 1, "")
        self.program = program

    def run(self, varied=(), pins=LOOSE):
        return Outcome(str(self.program({each.setup.name for each in varied})).encode())

    def compare(self, expected, actual):
        return [] if expected == actual else ["differs"]


def blamed(program):
    try:
        search = Search(Simulated(program), LOOSE)
        return {culprit.name for culprit in search.confirm(search.suspects(0))}
    except UnsteadyError:
        return set()


@pytest.mark.parametrize("chance", [0.5, 0.125, 0.02])
def test_coin_is_never_blamed_on_a_variation(chance):
    coin = Random(1)
    assert not any(blamed(lambda _: coin.random() < chance) for _ in range(1500))


def test_program_that_alternates_is_not_blamed():
    turns = iter(range(10**6))
    assert blamed(lambda _: next(turns) % 2) == set()


def test_cause_that_shows_in_half_of_its_runs_is_confirmed():
    coin = Random(2)
    assert blamed(lambda varied: "threads" in varied and coin.random() < 0.5) == {"threads"}


def test_seed_explains_what_is_stirred_into_it_but_not_another_line():
    def program(varied):
        return f"{sorted(varied & {'random', 'clock', 'pid', 'address'})}\n{'umask' in varied}"

    assert blamed(program) == {"random", "umask"}


def test_variation_that_only_moves_a_generator_on_is_not_blamed():
    class TwoKeys(Simulated):
        def run(self, varied=(), pins=LOOSE):
            rounds = {each.setup.name: each.round for each in varied}
            turned = "one-cpu" in rounds or rounds.get("random") == 40
            return Outcome(b"ba" if turned else b"ab")

    search = Search(TwoKeys(None), LOOSE)
    assert [culprit.name for culprit in search.confirm(search.suspects(0))] == ["random"]


def test_bystanders_are_left_out_of_a_pair_whose_difference_comes_and_goes():
    coin = Random(3)
    pair = {"umask", "heap"}
    found = [blamed(lambda varied: pair <= varied and coin.random() < 0.7) for _ in range(50)]
    assert set().union(*found) == {"umask+heap"}
