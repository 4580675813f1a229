"""The AI's fleets.

Single ships scout for colonies. In a war, each fleet goes as a whole to the nearest fight that it
can win, or else joins the flagship, which is the strongest fleet.

Invariant: it draws no dice, keeps no memory between turns, and moves ships only by the orders that
a player could give.
Specification: docs/spec/ai.md, "Fleets".
"""

from operator import sub

from cosmos.rules.galaxy import next_step
from cosmos.rules.holdings import ships_strength
from cosmos.rules.limits import NO_SHIPS, Ships, one_ship_of
from cosmos.rules.movement import has_room_for_order, send_ships
from cosmos.rules.world import Empire, World


def _detach_ship(fleet: Ships) -> tuple[Ships, Ships]:
    """One ship of the first kind that the fleet has, and the others."""
    ship = one_ship_of(fleet)
    return ship, tuple(map(sub, fleet, ship))


class _Admiral:
    """Surveys the map once, and then gives one empire's fleets their orders."""

    def __init__(self, world: World, empire: Empire) -> None:
        self._world = world
        self._empire = empire
        self._caution = world.edition.personalities[empire.personality].caution
        self._defence: dict[int, int] = {}  # of each system where an enemy has a fleet or a planet
        for enemy in empire.enemies:
            for system, presence in enemy.presences.items():
                strength = presence.strength + presence.forts * world.edition.fort_strength
                self._defence[system] = self._defence.get(system, 0) + strength
        self._fleets = empire.systems_with_ships()
        self._unvisited_land = world.land.difference(self._defence, self._fleets)

    def command(self) -> None:
        empire = self._empire
        flagship = (
            max(self._fleets, key=empire.strength_at) if empire.enemies and self._fleets else None
        )
        for origin in self._fleets:
            fleet = empire.presences[origin].ships
            if self._world.land:
                fleet = self._detach_scouts(origin, fleet)
            if flagship is not None and fleet != NO_SHIPS:
                self._wage_war(origin, fleet, flagship)

    def _dares_enter(self, system: int, strength: int) -> bool:
        return self._defence.get(system, 0) * self._caution <= 100 * strength

    def _advance(self, origin: int, target: int, ships: Ships, strength: int) -> None:
        """As far toward the target as the ships get before the next council, and as they dare."""
        if origin == target:
            return
        world, reached = self._world, origin
        for _ in range(world.edition.ai_council_turns):
            step = next_step(world.galaxy, reached, target)
            if not self._dares_enter(step, strength):
                break
            reached = step
            if reached == target:
                break
        if reached != origin and has_room_for_order(self._empire):
            send_ships(world, self._empire, origin, reached, ships)

    def _detach_scouts(self, origin: int, fleet: Ships) -> Ships:
        """One ship waits for a colony here and one seeks the next. Return the others."""
        if origin in self._world.land and origin not in self._defence:
            _, fleet = _detach_ship(fleet)
        if self._unvisited_land and fleet != NO_SHIPS:
            nearest = self._world.galaxy.nearest[origin]
            land = next(filter(self._unvisited_land.__contains__, nearest))
            scout, fleet = _detach_ship(fleet)
            self._advance(origin, land, scout, strength=0)
        return fleet

    def _is_worth_a_fight(self, system: int) -> bool:
        """Its own planets are, and so are an enemy's unless a rival is better placed to take them.

        That is one at war with their owner too, whose home is nearer: two besiegers waste a fleet.
        """
        world, empire = self._world, self._empire
        owners = {planet.owner for planet in world.orbits[system]}
        if empire in owners:
            return True
        distance = world.galaxy.distance[system]
        for rival in world.living:
            if (
                distance[rival.home] < distance[empire.home]
                and rival not in empire.enemies
                and not rival.enemies.isdisjoint(owners)
            ):
                return False
        return not empire.enemies.isdisjoint(owners)

    def _wage_war(self, origin: int, fleet: Ships, flagship: int) -> None:
        """A fleet much weaker than the flagship is a garrison: it fights next door, or stays."""
        edition, galaxy = self._world.edition, self._world.galaxy
        strength = ships_strength(edition, fleet)
        is_garrison = (
            strength * edition.ai_garrison_ratio < self._empire.presences[flagship].strength
        )
        reach = [origin, *galaxy.systems[origin].lanes] if is_garrison else galaxy.nearest[origin]
        for system in reach:
            if (
                system in self._defence
                and self._dares_enter(system, strength)
                and self._is_worth_a_fight(system)
            ):
                self._advance(origin, system, fleet, strength)
                return
        if not is_garrison:
            self._advance(origin, flagship, fleet, strength)


def command_fleets(world: World, empire: Empire) -> None:
    """Every order is given afresh, so that the AI needs no memory of its earlier plans."""
    empire.orders.clear()
    if empire.enemies or world.land:
        _Admiral(world, empire).command()
