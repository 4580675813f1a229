"""A loaded world works its tallies out afresh, so it shows any that play has let drift."""

import pytest

from cosmos.rules.edition import first_edition, newest_edition
from cosmos.rules.setup import Setup, create_world
from cosmos.rules.turn import play_turn
from cosmos.save.journal import Journal
from cosmos.save.reader import read_save
from cosmos.save.writer import write_save, write_state


@pytest.mark.parametrize("seed", range(8))
def test_a_game_reloaded_at_every_turn_is_the_uninterrupted_game(seed):
    edition = newest_edition() if seed % 2 else first_edition()
    world = create_world(Setup(edition, seed, has_human=True))
    while world.victory is None:
        reloaded, _ = read_save(write_save(world, Journal(), "a summary"))
        play_turn(world, autopilot=True)
        play_turn(reloaded, autopilot=True)
        assert write_state(reloaded) == write_state(world)
    ended, _ = read_save(write_save(world, Journal(), ""))
    assert write_state(ended) == write_state(world)
