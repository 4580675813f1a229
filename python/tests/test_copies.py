"""A copy of a world is a game of its own."""

import pytest

from cosmos.rules.edition import first_edition
from cosmos.rules.facts import BattleFought
from cosmos.rules.setup import Setup, copy_world, create_world
from cosmos.rules.turn import play_turn
from cosmos.save.writer import write_state


def play_to_the_end(world):
    while world.victory is None:
        play_turn(world, autopilot=True)


@pytest.mark.parametrize("seed", range(4))
def test_a_copy_plays_apart_and_alike(seed):
    original = create_world(Setup(first_edition(), seed, empires=4, has_human=True))
    for _ in range(10):
        play_turn(original, autopilot=True)
    heard = []
    original.bus.subscribe(BattleFought, heard.append)
    before = write_state(original)
    copy = copy_world(original)
    play_to_the_end(copy)
    assert write_state(original) == before
    assert heard == []
    play_to_the_end(original)
    assert write_state(copy) == write_state(original)
    assert heard
