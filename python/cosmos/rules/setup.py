"""The three ways in which a world comes to be: empty for the loader, new, or as a copy.

Invariant: its bus then carries the rules' own listeners and no others.
Specification: docs/spec/rules.md, "A new game".
"""

from typing import NamedTuple

from cosmos.core.bus import Bus
from cosmos.core.dice import Dice
from cosmos.rules.diplomacy import subscribe_grudges
from cosmos.rules.edition import Edition
from cosmos.rules.galaxy import generate_galaxy
from cosmos.rules.holdings import add_ships, replace_planet
from cosmos.rules.outlook import difficulty_bonus
from cosmos.rules.sight import explore_around, remember_start
from cosmos.rules.tables_generated import Difficulty, Effect
from cosmos.rules.world import World


class Setup(NamedTuple):
    """What decides a new game. A size of None leaves the choice to the seed."""

    edition: Edition
    seed: int
    systems: int | None = None
    empires: int | None = None
    has_human: bool = False
    difficulty: Difficulty = Difficulty.NORMAL  # means nothing without skilled rivals


def create_empty_world(setup: Setup) -> World:
    """The galaxy with nothing owned and nothing flying: where a new game and a load both start."""
    dice = Dice(setup.seed)
    galaxy = generate_galaxy(setup.edition, dice, setup.systems, setup.empires)
    world = World(setup.edition, galaxy, dice, setup.difficulty, has_human=setup.has_human)
    for empire in world.empires:
        empire.bonus[Effect.INCOME] = empire.bonus[Effect.SCIENCE] = difficulty_bonus(world, empire)
    subscribe_grudges(world)
    return world


def create_world(setup: Setup) -> World:
    world, edition = create_empty_world(setup), setup.edition
    for empire, homeworld in zip(world.empires, world.planets, strict=False):
        replace_planet(world, homeworld, empire, levels=edition.start_levels)
        empire.resources = edition.start_resources
        add_ships(world, empire, empire.home, edition.start_ships)
    explore_around(world, world.player.home)
    remember_start(world)
    return world


def copy_world(world: World) -> World:
    """Playing the copy neither changes the original nor reaches those who listen to it."""
    from copy import deepcopy  # few runs need it, and each would pay for its import

    # The memo says what stands for an object in the copy: what never changes is shared.
    memo = {id(world.edition): world.edition, id(world.galaxy): world.galaxy, id(world.bus): Bus()}
    twin = deepcopy(world, memo)
    subscribe_grudges(twin)
    return twin
