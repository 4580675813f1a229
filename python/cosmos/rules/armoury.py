"""How many ships a skilled AI needs, and which.

It keeps a share of the most dangerous rival's fleet, and builds what does best against that fleet.

Invariant: it draws no dice and buys only through the checked actions that a player has.
Specification: docs/spec/rivals.md, "Arming".
"""

from collections.abc import Iterable
from operator import floordiv, mul
from typing import NamedTuple

from cosmos.core.numbers import divide_up
from cosmos.rules.budget import Budget
from cosmos.rules.economy import can_afford, free_yards, ship_price, start_ships, yard_capacity
from cosmos.rules.holdings import empire_power
from cosmos.rules.limits import SHIP_KINDS, capped
from cosmos.rules.outlook import find_leader, is_parked, is_wary, skill_of, with_technology
from cosmos.rules.tables_generated import Building, Unit
from cosmos.rules.tech import knows_ship
from cosmos.rules.world import Empire, World


class Threat(NamedTuple):
    rival: Empire  # whose fleet calls for the most ships
    lacking: int  # the might that the AI needs beyond what it has and is building


def _might_called_for(world: World, empire: Empire, other: Empire) -> int:
    """All ships of an enemy or a distrusted rival are a threat, and of the others those parked."""
    against_peaceful, against_threatening = world.edition.personalities[empire.personality].guard
    threatening = fleet = capped(other.fleet_strength)
    if other not in empire.enemies and not is_wary(world, empire, other):
        shared = empire.presences.keys() & other.presences.keys()
        parked = [
            other.strength_at(at) for at in shared if is_parked(empire, at, other.presences[at])
        ]
        threatening = min(sum(parked), fleet)
    guard = threatening * against_threatening + (fleet - threatening) * against_peaceful
    return with_technology(other, guard // 100)


def assess_threat(world: World, empire: Empire, min_might: int) -> Threat:
    others = [other for other in world.living if other is not empire]
    calls = {other: _might_called_for(world, empire, other) for other in others}
    if leader := find_leader(world, empire):
        to_stop_it = capped(empire_power(world, leader)) * world.edition.ai_leader_percent // 100
        calls[leader] = max(calls[leader], to_stop_it)
    rival = max(calls, key=calls.__getitem__)
    needed = max(min_might, calls[rival] * skill_of(world, empire).vigilance // 100)
    queued = sum(
        work.count * world.edition.strengths[work.project]
        for work in world.queue
        if work.owner is empire and not isinstance(work.project, Building)
    )
    return Threat(rival, needed - with_technology(empire, empire.fleet_strength + queued))


def _ship_worths(
    world: World, empire: Empire, rival: Empire, kinds: Iterable[Unit]
) -> dict[Unit, int]:
    """The worth of one ship of each kind, against the rival's mix.

    A force is worth the damage that it deals times the time that it lasts, so the worth of several
    ships grows with the square of their number.
    """
    edition = world.edition
    if not skill_of(world, empire).counters or not rival.fleet_strength:
        return {kind: edition.strengths[kind] ** 2 for kind in kinds}
    strengths = map(mul, rival.all_ships(), edition.strengths)
    shares = [100 * strength // rival.fleet_strength for strength in strengths]
    worths = {}
    for kind in kinds:
        dealt = sum(map(mul, shares, edition.units[kind].damage))
        taken = 1 + sum(map(floordiv, map(mul, shares, edition.damage_to[kind]), edition.strengths))
        worths[kind] = edition.hulls[kind] * dealt // taken
    return worths


def buy_warships(world: World, empire: Empire, rival: Empire, might: int, budget: Budget) -> None:
    """Each free yard builds the worthiest batch that the budget pays for, up to this might in all.

    Whichever resource has piled up thus decides between kinds of like worth.
    """
    yards = free_yards(empire)
    if not yards:
        return
    prices = {
        kind: price
        for kind in SHIP_KINDS
        if knows_ship(world, empire, kind)
        and can_afford(budget.left, price := ship_price(world, empire, kind, 1))
    }
    worths = _ship_worths(world, empire, rival, prices) if prices else {}
    for planet in yards:
        capacity = yard_capacity(world, planet)
        best, best_count, best_worth = None, 0, 0
        for kind, worth in worths.items():
            count = budget.affordable_count(prices[kind], capacity)
            if count * count * worth > best_worth:
                best, best_count, best_worth = kind, count, count * count * worth
        if best is None:
            return
        each = with_technology(empire, world.edition.strengths[best])
        count = min(best_count, divide_up(might, each))
        budget.set_aside(ship_price(world, empire, best, count))
        start_ships(world, empire, planet, best, count)
        might -= count * each
        if might <= 0:
            return
