"""Answers from outside the reference, which no command regenerates."""

from collections import Counter

import pytest

from cosmos.core.checksum import checksum
from cosmos.core.dice import Dice
from cosmos.rules.diplomacy import at_war, declare_war, peace_wish, propose_peace
from cosmos.rules.edition import first_edition
from cosmos.rules.events import choose_event
from cosmos.rules.holdings import add_ships
from cosmos.rules.movement import move_fleets
from cosmos.rules.refusals import RefusedError
from cosmos.rules.setup import Setup, create_empty_world
from cosmos.rules.tables_generated import Event, Fog, Personality, Refusal, Tech, Victory
from cosmos.rules.victory import empire_score, judge, score
from cosmos.rules.world import Ending, Order
from cosmos.ui.empires import show_ending
from cosmos.ui.names import View
from cosmos.ui.screen import Screen

SAVE = (
    "format=COSMOS\nversion=1\nseed=2026\nturn=12\nempires=3\n"
    "empire.0=5,3120,9\nempire.1=4,2750,7\nempire.2=3,4180,10\n"
)


@pytest.fixture
def world():
    return create_empty_world(Setup(first_edition(), 7, 20, 4))


def give(world, empire, planets, techs, power, produced):
    """Sets only the figures that a score is made of."""
    empire.planets = world.planets[:planets]
    empire.techs = set(list(Tech)[:techs])
    empire.fleet_strength = power
    empire.produced = produced


def destroy(world, empire):
    empire.alive = False
    world.living.remove(empire)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ab", 3105),
        ("ba", 3135),
        ("abc", 96354),
        ("turn=12", 408655515),
        ("turn=21", 408655545),
        ("seed=2026", 801283199),
        ("COSMOS", 993660451),
        ("Größe", 69209585),
        ("Ход 5", 13243881),
        ("🚀", 1773027),
        (SAVE, 987468948),
        (SAVE.replace("3120", "99999"), 410613307),
    ],
)
def test_checksums(text, expected):
    assert checksum(text) == expected


@pytest.mark.parametrize(
    ("seed", "draws"),
    [
        (0, [1144304738, 1416247, 958946056]),
        (7, [50271532, 266108690, 4195786334, 3002305430, 2239590375]),
        (4294967295, [3850105811, 813802916, 3073704848]),
    ],
)
def test_first_draws(seed, draws):
    dice = Dice(seed)
    assert [dice.draw() for _ in draws] == draws


def test_event_rolls(world):
    dice = Dice(7)
    rolls = {turn: choose_event(world.edition, dice, turn, world.living) for turn in range(1, 13)}
    assert {turn: (roll[1], roll[0].seat) for turn, roll in rolls.items() if roll} == {
        1: (Event.BOOM, 2),
        2: (Event.BREAKTHROUGH, 3),
        3: (Event.VEIN, 3),
        4: (Event.BOOM, 3),
        8: (Event.PIRATES, 2),
        9: (Event.BREAKTHROUGH, 0),
    }
    later = Counter(
        roll[1]
        for _ in range(1000)
        if (roll := choose_event(world.edition, dice, 99, world.living))
    )
    assert [later[event] for event in Event] == [70, 53, 78, 58, 30, 50, 28, 28]


def test_ships_cross_one_lane_a_turn(world):
    empire, three = world.empires[1], (3, 0, 0, 0)
    add_ships(world, empire, 0, three)
    empire.orders = [Order(system, system + 1, system + 1, three) for system in range(3)]
    move_fleets(world)
    assert [sum(empire.ships_at(system)) for system in range(4)] == [0, 3, 0, 0]


@pytest.mark.parametrize(("power", "grudge", "wish"), [(1, 1, 77), (0, 2, 124)])
def test_peace_wish_with_one_other_war(world, power, grudge, wish):
    empire, foe, other_foe, _ = world.empires
    empire.personality = Personality.WARLORD
    assert world.edition.personalities[empire.personality].peace == 40
    declare_war(world, empire, foe)
    declare_war(world, empire, other_foe)
    empire.fleet_strength = power
    empire.grudge[foe.seat] = grudge
    assert peace_wish(world, empire, foe) == wish


def test_a_truce_follows_peace(world):
    first, second = world.empires[:2]
    declare_war(world, first, second)
    world.turn = 4
    propose_peace(world, first, second)
    world.turn = 5
    with pytest.raises(RefusedError) as caught:
        declare_war(world, first, second)
    assert caught.value.refusal is Refusal.TRUCE
    assert not at_war(first, second)
    world.turn = 9
    declare_war(world, first, second)
    assert at_war(first, second)


def test_the_earlier_of_the_best_living_scores_wins(world):
    figures = [(4, 8, 300, 2000), (5, 9, 400, 3000), (3, 11, 450, 3120), (8, 14, 900, 6000)]
    assert [score(world.edition, *row) for row in figures] == [168, 219, 219, 404]
    for empire, row in zip(world.empires, figures, strict=True):
        give(world, empire, *row)
    destroy(world, world.empires[3])
    assert judge(world, 150) == Ending(Victory.POINTS, world.empires[1], 150)


def test_science_comes_before_economy(world):
    world.empires[2].techs.add(Tech.STARGATE)
    world.empires[2].produced = 9800
    assert judge(world, 40) == Ending(Victory.SCIENCE, world.empires[2], 40)


def test_standings_rows(world):
    view = View(Screen(), world, Fog.OFF)
    lyra = next(empire for empire in world.empires if view.empire_name(empire) == "Lyra Union")
    give(world, world.player, 7, 13, 0, 9120)
    give(world, lyra, 0, 3, 0, 800)
    destroy(world, lyra)
    assert (empire_score(world, world.player), empire_score(world, lyra)) == (376, 38)
    show_ending(view, Ending(Victory.POINTS, world.player, 150))
    lines = view.screen.take_output().splitlines()
    assert "A Terran Empire              7  13   376" in lines
    assert "C Lyra Union                 0   3    38  destroyed" in lines
