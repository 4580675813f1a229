"""War, peace and grudges."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cosmos.rules.combat import units_lost
from cosmos.rules.facts import BattleFought, PeaceMade, PeaceOffered, PlanetTaken, WarDeclared
from cosmos.rules.holdings import empire_power
from cosmos.rules.limits import MAX_GRUDGE, PLAYER
from cosmos.rules.tables_generated import Refusal

if TYPE_CHECKING:
    from cosmos.rules.world import Empire, World

TRUCE_TURNS = 4
SHORTEST_WAR = 2
OFFER_TURNS = 3
PEACE_THRESHOLD = 90
WAR_THRESHOLD = 95
WAR_CHANCE = 40
WAR_RATIO_CAP = 300
NEIGHBOUR_LANES = 3
NEIGHBOUR_BONUS = 25
AI_SHORTEST_WAR = 3
AI_SHORTEST_PEACE = 6
CONQUEST_GRUDGE = 3
GRUDGE_FADE_TURNS = 5


def at_war(empire: Empire, other: Empire) -> bool:
    return other.seat in empire.wars


def _is_human(world: World, empire: Empire) -> bool:
    return world.has_human and empire.seat == PLAYER


def has_offer(empire: Empire, to: Empire) -> bool:
    return to.seat == PLAYER and empire.offer_turn is not None


def _turns_since_change(world: World, empire: Empire, other: Empire) -> int:
    return world.turn - empire.since[other.seat]


def _add_grudge(empire: Empire, seat: int, amount: int) -> None:
    empire.grudge[seat] = min(empire.grudge[seat] + amount, MAX_GRUDGE)


def _power_ratio(empire: Empire, other: Empire, cap: int) -> int:
    ratio = 100 * empire_power(empire) // (empire_power(other) + 1)
    return min(cap, ratio)


def peace_wish(empire: Empire, other: Empire) -> int:
    other_wars = len(empire.enemies) - (other.seat in empire.enemies)
    weakness = (150 - _power_ratio(empire, other, 150)) // 2
    wish = empire.personality.peace + weakness + 15 * other_wars - 3 * empire.grudge[other.seat]
    return max(0, wish)


def _are_neighbours(world: World, empire: Empire, other: Empire) -> bool:
    for mine in empire.planets:
        distance = world.galaxy.distance[mine.system]
        for theirs in other.planets:
            if distance[theirs.system] <= NEIGHBOUR_LANES:
                return True
    return False


def _wishes_war(world: World, empire: Empire, other: Empire) -> bool:
    """Whether the war wish reaches its threshold. Borders are searched only when they decide it."""
    wish = empire.personality.attack // 2 - 30 * len(empire.enemies)
    if wish + (WAR_RATIO_CAP - 100) // 4 + NEIGHBOUR_BONUS < WAR_THRESHOLD:
        return False  # however weak the other is
    ratio = _power_ratio(empire, other, WAR_RATIO_CAP)
    wish += (ratio - 100) // 4 if ratio > 100 else -((100 - ratio) // 2)
    return wish >= WAR_THRESHOLD or (
        wish + NEIGHBOUR_BONUS >= WAR_THRESHOLD and _are_neighbours(world, empire, other)
    )


def _flip_relation(world: World, empire: Empire, other: Empire) -> None:
    for side, seat in ((empire, other.seat), (other, empire.seat)):
        side.wars ^= {seat}
        side.enemies ^= {seat}
        side.since[seat] = world.turn


def _check_partner(empire: Empire, other: Empire) -> Refusal | None:
    if other is empire:
        return Refusal.SELF
    return None if other.alive else Refusal.DESTROYED


def declare_war(world: World, empire: Empire, other: Empire) -> Refusal | None:
    if refusal := _check_partner(empire, other):
        return refusal
    if at_war(empire, other):
        return Refusal.ALREADY_AT_WAR
    if _turns_since_change(world, empire, other) < TRUCE_TURNS and world.turn > TRUCE_TURNS:
        return Refusal.TRUCE
    _flip_relation(world, empire, other)
    world.announce(WarDeclared(empire.seat, other.seat))
    return None


def _make_peace(world: World, empire: Empire, other: Empire) -> None:
    _flip_relation(world, empire, other)
    empire.grudge[other.seat] = other.grudge[empire.seat] = 0
    world.announce(PeaceMade(empire.seat, other.seat))


def _offer_peace(world: World, empire: Empire) -> None:
    if not has_offer(empire, world.player):
        empire.offer_turn = world.turn
        world.announce(PeaceOffered(empire.seat))


def propose_peace(world: World, empire: Empire, other: Empire) -> Refusal | None:
    if refusal := _check_partner(empire, other):
        return refusal
    if not at_war(empire, other):
        return Refusal.NOT_AT_WAR
    if _turns_since_change(world, empire, other) < SHORTEST_WAR:
        return Refusal.WAR_TOO_YOUNG
    if _is_human(world, other):
        _offer_peace(world, empire)
    elif has_offer(other, empire) or peace_wish(other, empire) >= PEACE_THRESHOLD:
        _make_peace(world, empire, other)
    else:
        _add_grudge(other, empire.seat, 1)
        return Refusal.PEACE_REJECTED
    return None


def conduct_diplomacy(world: World, empire: Empire) -> None:
    for other in world.living:
        if other is empire:
            continue
        turns = _turns_since_change(world, empire, other)
        if at_war(empire, other):
            if turns >= AI_SHORTEST_WAR and peace_wish(empire, other) >= PEACE_THRESHOLD:
                propose_peace(world, empire, other)
        elif (
            turns >= AI_SHORTEST_PEACE
            and world.turn > AI_SHORTEST_PEACE
            and _wishes_war(world, empire, other)
            and world.dice.chance(WAR_CHANCE)
        ):
            declare_war(world, empire, other)


def _resent_battle(empires: list[Empire], fact: BattleFought) -> None:
    """It is the side that dealt the losses whose grudge rises."""
    if units_lost(fact.battle, 0) > 0:
        _add_grudge(empires[fact.other], fact.seat, 1)
    if units_lost(fact.battle, 1) > 0:
        _add_grudge(empires[fact.seat], fact.other, 1)


def _resent_conquest(empires: list[Empire], fact: PlanetTaken) -> None:
    _add_grudge(empires[fact.other], fact.seat, CONQUEST_GRUDGE)


def subscribe_grudges(world: World) -> None:
    world.bus.subscribe(BattleFought, partial(_resent_battle, world.empires))
    world.bus.subscribe(PlanetTaken, partial(_resent_conquest, world.empires))


def age_relations(world: World) -> None:
    grudges_fade = world.turn % GRUDGE_FADE_TURNS == 0
    for empire in world.empires:
        if grudges_fade and any(empire.grudge):
            empire.grudge = [max(0, grudge - 1) for grudge in empire.grudge]
        if empire.offer_turn is not None and world.turn - empire.offer_turn > OFFER_TURNS:
            empire.offer_turn = None
