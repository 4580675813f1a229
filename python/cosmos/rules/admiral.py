"""The AI's fleets.

Single ships scout for colonies. In a war, each fleet goes as a whole to the nearest fight that it
can win, or else joins the flagship, which is the strongest fleet.
"""

from dataclasses import dataclass

from cosmos.rules.galaxy import next_step
from cosmos.rules.holdings import FORT_STRENGTH, ships_of_kind, ships_strength
from cosmos.rules.limits import NO_SHIPS, Ships
from cosmos.rules.movement import cancel_orders, send_ships
from cosmos.rules.tables_generated import AI_COUNCIL_TURNS, AI_GARRISON_RATIO
from cosmos.rules.world import Empire, World


@dataclass(slots=True, eq=False)
class Plan:
    empire: Empire
    caution: int
    defence: dict[int, int]  # of each system where an enemy has a fleet or a planet
    fleets: list[int]  # the systems where the AI has ships, in order
    flagship: int
    flagship_strength: int
    seeks_land: bool = True  # until a search finds none


def _survey(world: World, empire: Empire) -> Plan:
    defence: dict[int, int] = {}
    for seat in empire.enemies:
        for system, post in world.empires[seat].posts.items():
            defence[system] = defence.get(system, 0) + post.strength + post.forts * FORT_STRENGTH
    fleets = []
    flagship = flagship_strength = 0
    for system in sorted(empire.posts):
        if strength := empire.posts[system].strength:
            fleets.append(system)
            if strength > flagship_strength:
                flagship, flagship_strength = system, strength
    return Plan(empire, empire.personality.caution, defence, fleets, flagship, flagship_strength)


def _foes_in(plan: Plan, system: int) -> bool:
    return system in plan.defence


def _dares_enter(plan: Plan, system: int, strength: int) -> bool:
    return plan.defence.get(system, 0) * plan.caution <= 100 * strength


def _waypoint(world: World, plan: Plan, origin: int, target: int, strength: int) -> int:
    """As far toward the target as ships get before the next council, and as they dare."""
    reached = origin
    for _ in range(AI_COUNCIL_TURNS):
        step = next_step(world.galaxy, reached, target)
        if not _dares_enter(plan, step, strength):
            break
        reached = step
        if reached == target:
            break
    return reached


def _advance(
    world: World, plan: Plan, origin: int, target: int, ships: Ships, strength: int
) -> None:
    if target == origin:
        return
    stop = _waypoint(world, plan, origin, target, strength)
    if stop != origin:
        send_ships(world, plan.empire, origin, stop, ships)


def _is_unsettled(world: World, plan: Plan, system: int) -> bool:
    return system in world.land and not _foes_in(plan, system)


def _find_land(world: World, plan: Plan, origin: int) -> int | None:
    if unvisited := world.land.difference(plan.defence, plan.fleets):
        for system in world.galaxy.nearest[origin]:
            if system in unvisited:
                return system
    return None


def _detach_ship(fleet: Ships) -> tuple[int, Ships]:
    """Take one ship of the first kind that the fleet has. Return that kind and the other ships."""
    kind = 0
    while fleet[kind] == 0:
        kind += 1
    others = list(fleet)
    others[kind] -= 1
    return kind, tuple(others)


def _detach_scouts(world: World, plan: Plan, origin: int, fleet: Ships) -> Ships:
    """One ship waits for a colony here and one seeks the next. Return the others."""
    if _is_unsettled(world, plan, origin):
        _, fleet = _detach_ship(fleet)
    if not plan.seeks_land or fleet == NO_SHIPS:
        return fleet
    land = _find_land(world, plan, origin)
    if land is None:
        plan.seeks_land = False
        return fleet
    kind, fleet = _detach_ship(fleet)
    _advance(world, plan, origin, land, ships_of_kind(kind, 1), 0)
    return fleet


def _leaves_to_rival(world: World, plan: Plan, system: int, owners: set[int]) -> bool:
    """Two besiegers of one planet waste a fleet.

    So an enemy's system is left to a rival that is at war with its owner too, and whose home is
    nearer.
    """
    empire = plan.empire
    if empire.seat in owners:
        return False
    distance = world.galaxy.distance[system]
    for rival in world.living:
        if (
            distance[rival.home] < distance[empire.home]
            and rival.seat not in empire.enemies
            and not rival.enemies.isdisjoint(owners)
        ):
            return True
    return False


def _find_fight(world: World, plan: Plan, strength: int, within_reach: list[int]) -> int | None:
    """The first system with an enemy's planets, or with its ships over the AI's own."""
    empire = plan.empire
    for system in within_reach:
        if system in plan.defence and _dares_enter(plan, system, strength):
            owners = {planet.owner.seat for planet in world.orbits[system] if planet.owner}
            is_at_stake = empire.seat in owners or not empire.enemies.isdisjoint(owners)
            if is_at_stake and not _leaves_to_rival(world, plan, system, owners):
                return system
    return None


def _wage_war(world: World, plan: Plan, origin: int, fleet: Ships) -> None:
    """A fleet much weaker than the flagship is a garrison: it fights next door, or stays."""
    strength = ships_strength(fleet)
    if strength == 0:
        return
    is_garrison = strength * AI_GARRISON_RATIO < plan.flagship_strength
    if is_garrison:
        within_reach = [origin, *world.galaxy.systems[origin].lanes]
    else:
        within_reach = world.galaxy.nearest[origin]
    target = _find_fight(world, plan, strength, within_reach)
    if target is not None:
        _advance(world, plan, origin, target, fleet, strength)
    elif not is_garrison:
        _advance(world, plan, origin, plan.flagship, fleet, strength)


def command_fleets(world: World, empire: Empire) -> None:
    cancel_orders(empire)
    if not empire.enemies and not world.land:
        return
    plan = _survey(world, empire)
    for origin in plan.fleets:
        fleet = empire.posts[origin].ships
        if world.land:
            fleet = _detach_scouts(world, plan, origin, fleet)
        if empire.enemies:
            _wage_war(world, plan, origin, fleet)
