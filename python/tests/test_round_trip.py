"""A loaded world works its tallies out afresh, so it shows any that play has let drift."""

import pytest

from cosmos.rules.turn import play_turn
from cosmos.rules.world import World
from cosmos.save.reader import read_save
from cosmos.save.writer import write_save


@pytest.mark.parametrize("seed", range(8))
def test_a_game_reloaded_at_every_turn_is_the_uninterrupted_game(seed):
    world = World.create_world(seed, None, None, has_human=True)
    while world.victory is None:
        reloaded = read_save(write_save(world, "a summary"))
        play_turn(world, autopilot=True)
        play_turn(reloaded, autopilot=True)
        assert write_save(reloaded, "") == write_save(world, "")
    assert read_save(write_save(world, "")).victory == world.victory
