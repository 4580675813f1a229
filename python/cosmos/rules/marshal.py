"""A skilled AI's fleets.

Single ships go out to found colonies. The flagship defends the base or attacks where it will win,
and the rest join it. A fleet splits only if each part could meet the strongest enemy fleet alone.

Invariant: it draws no dice, keeps no memory between turns, and moves ships only by the orders that
a player could give, each with its true destination.
Specification: docs/spec/rivals.md, "Fleets".
"""

from operator import sub

from cosmos.core.numbers import divide_up
from cosmos.rules.galaxy import next_step
from cosmos.rules.holdings import ships_strength
from cosmos.rules.limits import Ships, capped, one_ship_of
from cosmos.rules.limits_generated import MAX_SYSTEMS
from cosmos.rules.movement import has_room_for_order, send_ships
from cosmos.rules.outlook import with_technology
from cosmos.rules.survey import fort_might, survey_map, would_win
from cosmos.rules.world import Empire, World


class _Marshal:
    """A *squadron* is the ships in one system that have no task yet, and goes by that system."""

    def __init__(self, world: World, empire: Empire) -> None:
        self._world = world
        self._galaxy = world.galaxy
        self._empire = empire
        self._squadrons = {at: empire.presences[at].ships for at in empire.systems_with_ships()}
        self._survey = survey_map(world, empire, self._squadrons)
        self._danger = self._survey.danger
        self._open_fronts = self._survey.fronts.copy()
        self._caution = world.edition.personalities[empire.personality].caution

    def command(self) -> None:
        if self._world.land and self._survey.intruder is None:
            self._send_scouts()
        meeting = self._lead_flagship()
        for squadron in list(self._squadrons):
            if self._open_fronts:
                self._attack(squadron)
            self._gather(squadron, meeting)

    def _might_of(self, squadron: int) -> int:
        ships = self._squadrons.get(squadron)
        return (
            with_technology(self._empire, ships_strength(self._world.edition, ships))
            if ships
            else 0
        )

    def _cautious(self, might: int) -> int:
        return capped(might) * self._caution // 100

    def _sure(self, might: int) -> int:
        return capped(might) * self._world.edition.ai_sure_percent // 100

    def _is_safe(self, system: int, might: int) -> bool:
        """Whether this might, with the AI's forts there, is a match for the danger."""
        excess = self._danger[system] - might
        return excess <= 0 or excess <= fort_might(self._world, self._empire, system)

    def _can_set_out(self, origin: int, to: int, might: int) -> bool:
        return origin == to or self._is_safe(next_step(self._galaxy, origin, to), might)

    def _dispatch(self, squadron: int, to: int, ships: Ships) -> None:
        """Give these ships their task. Staying is a task too."""
        if to != squadron and has_room_for_order(self._empire):
            send_ships(self._world, self._empire, squadron, to, ships)
        if ships == self._squadrons[squadron]:
            del self._squadrons[squadron]
        else:
            self._squadrons[squadron] = tuple(map(sub, self._squadrons[squadron], ships))

    def _send_scouts(self) -> None:
        """To the safe systems with a free planet that lie nearest the base, one ship each."""
        edition, land = self._world.edition, self._world.land
        scouts = edition.ai_scouts + len(self._empire.planets) // edition.ai_planets_per_scout
        nearest = self._galaxy.nearest[self._survey.base]
        for system in [at for at in nearest if at in land and not self._danger[at]][:scouts]:
            squadron = min(
                self._squadrons, key=self._galaxy.distance[system].__getitem__, default=None
            )
            if squadron is not None and self._can_set_out(squadron, system, 0):
                self._dispatch(squadron, system, one_ship_of(self._squadrons[squadron]))

    def _dares_attack(self, squadron: int, front: int, might: int) -> bool:
        """Abroad it wants its character's margin, and over its own planets any win will do."""
        danger = self._danger[front]
        if self._empire.has_planet_at(front):
            outweighs = self._is_safe(front, might)
        else:
            outweighs = might >= self._cautious(danger)
        return (
            outweighs
            and self._can_set_out(squadron, front, might)
            and (
                self._galaxy.distance[squadron][front] > 1
                or might >= self._sure(danger)
                or would_win(self._world, self._empire, front, self._squadrons[squadron])
            )
        )

    def _claim_front(self, squadron: int, might: int, reach: int) -> int | None:
        """The nearest that it dares attack. One that other ships of its own hold is theirs."""
        distance = self._galaxy.distance[squadron]
        for front in sorted(self._open_fronts, key=distance.__getitem__):
            if distance[front] > reach:
                break
            if self._dares_attack(squadron, front, might) and (
                front == squadron or self._empire.strength_at(front) <= self._danger[front]
            ):
                self._open_fronts.remove(front)
                return front
        return None

    def _attack(self, squadron: int) -> list[int]:
        """Send the squadron, or parts of it, to fronts, and return those."""
        claimed = []
        match = self._cautious(self._survey.greatest_enemy)
        while self._open_fronts and (might := self._might_of(squadron)):
            roams = squadron == self._survey.flagship or might >= match
            front = self._claim_front(squadron, might, MAX_SYSTEMS if roams else 1)
            if front is None:
                break
            parts = max(1, might // (max(match, self._sure(self._danger[front])) + 1))
            part = tuple([divide_up(count, parts) for count in self._squadrons[squadron]])
            self._dispatch(squadron, front, part)
            claimed.append(front)
        return claimed

    def _find_shelter(self, system: int, might: int) -> int:
        """The system itself if it is safe, or else the least dangerous of it and its neighbours."""
        if system == self._survey.base or self._is_safe(system, might):
            return system
        return min(system, *self._galaxy.systems[system].lanes, key=self._danger.__getitem__)

    def _gather(self, squadron: int, to: int) -> int:
        """Move what is left of it toward a system if the way is safe, and return where it goes."""
        if squadron == to == self._survey.base:
            self._squadrons.pop(squadron, None)  # it stays there whatever the danger
        elif might := self._might_of(squadron):
            joined = self._empire.strength_at(to) if self._galaxy.distance[squadron][to] == 1 else 0
            if squadron == to or not self._can_set_out(squadron, to, might + joined):
                to = self._find_shelter(squadron, might)
            self._dispatch(squadron, to, self._squadrons[squadron])
        return to

    def _lead_flagship(self) -> int:
        """Return the system where the other squadrons are to join it."""
        flagship, intruder, base = self._survey.flagship, self._survey.intruder, self._survey.base
        if intruder is None:
            fronts = self._attack(flagship)
            return self._gather(flagship, fronts[0] if fronts else base)
        visitors = [enemy.presences.get(intruder) for enemy in self._empire.enemies]
        is_hostile = any(visitor and visitor.has_fleet for visitor in visitors)
        strikes = is_hostile and self._dares_attack(flagship, intruder, self._might_of(flagship))
        return self._gather(flagship, intruder if strikes else base)


def marshal_fleets(world: World, empire: Empire) -> None:
    """Every order is given afresh, so that the AI needs no memory of its earlier plans."""
    empire.orders.clear()
    if empire.fleet_strength:
        _Marshal(world, empire).command()
