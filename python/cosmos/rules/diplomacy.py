"""War, peace and grudges: the actions of every empire, and the wishes by which an AI uses them.

Invariant: war is mutual, and both sides remember the same turn for the last change.
Specification: docs/spec/rules.md, "War and peace" and "1. Diplomacy".
"""

from contextlib import suppress

from cosmos.rules.facts import BattleFought, PeaceMade, PeaceOffered, PlanetTaken, WarDeclared
from cosmos.rules.holdings import empire_power
from cosmos.rules.limits import PLAYER
from cosmos.rules.limits_generated import MAX_GRUDGE
from cosmos.rules.outlook import find_leader, find_prey, is_wary
from cosmos.rules.refusals import RefusedError
from cosmos.rules.tables_generated import Refusal
from cosmos.rules.world import Empire, World


def at_war(empire: Empire, other: Empire) -> bool:
    return other in empire.wars


def has_offer(empire: Empire, to: Empire) -> bool:
    return to.seat == PLAYER and empire.offer_turn is not None


def _turns_since_change(world: World, empire: Empire, other: Empire) -> int:
    return world.turn - empire.since[other.seat]


def _add_grudge(empire: Empire, against: Empire, amount: int) -> None:
    empire.grudge[against.seat] = min(empire.grudge[against.seat] + amount, MAX_GRUDGE)


def _grow_wary(world: World, empire: Empire, of: Empire) -> None:
    if world.edition.skilled_rivals:
        empire.wary_until[of.seat] = world.turn + world.edition.wary_turns


def _power_ratio(world: World, empire: Empire, other: Empire, cap: int) -> int:
    """Own power in percent of the other's. One is added to that, since it may be 0."""
    return min(cap, 100 * empire_power(world, empire) // (empire_power(world, other) + 1))


def peace_wish(world: World, empire: Empire, other: Empire) -> int:
    """Weakness and other wars raise it, and a grudge lowers it."""
    edition = world.edition
    weakness = edition.peace_ratio_cap - _power_ratio(world, empire, other, edition.peace_ratio_cap)
    return max(
        0,
        edition.personalities[empire.personality].peace
        + weakness // edition.peace_weakness_divisor
        + edition.peace_per_other_war * (len(empire.enemies) - (other in empire.enemies))
        - edition.peace_per_grudge * empire.grudge[other.seat],
    )


def _wishes_peace(world: World, empire: Empire, other: Empire) -> bool:
    """Whatever it wishes, a skilled AI gives no peace to a raider or to a rival about to win."""
    was_raided = is_wary(world, empire, other) and empire.grudge[other.seat] > 0
    return (
        not was_raided
        and peace_wish(world, empire, other) >= world.edition.peace_threshold
        and find_leader(world, empire) is not other
    )


def would_accept_peace(world: World, empire: Empire, proposer: Empire) -> bool:
    """An AI stands by an offer that it has made, whatever it wishes by now."""
    return has_offer(empire, proposer) or _wishes_peace(world, empire, proposer)


def _are_neighbours(world: World, empire: Empire, other: Empire) -> bool:
    distance, reach = world.galaxy.distance, world.edition.neighbour_lanes
    for ours in empire.planets:
        lanes_to = distance[ours.system]
        for theirs in other.planets:
            if lanes_to[theirs.system] <= reach:
                return True
    return False


def _wishes_war(world: World, empire: Empire, other: Empire) -> bool:
    """Whether the war wish reaches its threshold. Powers and borders count only if they can."""
    edition = world.edition
    wish = edition.personalities[empire.personality].attack // edition.war_attack_divisor
    wish -= edition.war_per_own_war * len(empire.enemies)
    next_door_threshold = edition.war_threshold - edition.neighbour_bonus
    if wish + edition.war_ratio_cap // edition.war_strength_divisor < next_door_threshold:
        return False
    ratio = _power_ratio(world, empire, other, edition.war_ratio_cap)
    if ratio > 100:
        wish += (ratio - 100) // edition.war_strength_divisor
    else:
        wish -= (100 - ratio) // edition.war_weakness_divisor
    return wish >= edition.war_threshold or (
        wish >= next_door_threshold and _are_neighbours(world, empire, other)
    )


def _flip_relation(world: World, first: Empire, second: Empire) -> None:
    for empire, other in ((first, second), (second, first)):
        empire.wars ^= {other}
        empire.enemies ^= {other}
        empire.since[other.seat] = world.turn


def _require_partner(empire: Empire, other: Empire) -> None:
    if other is empire:
        raise RefusedError(Refusal.SELF)
    if not other.alive:
        raise RefusedError(Refusal.DESTROYED)


def truce_left(world: World, empire: Empire, other: Empire) -> int:
    """The turns until war may be declared. The peace that a game starts in is no truce."""
    truce = world.edition.truce_turns
    return max(0, truce - _turns_since_change(world, empire, other)) if world.turn > truce else 0


def talks_wait(world: World, empire: Empire, other: Empire) -> int:
    """The turns until peace may be proposed."""
    return max(0, world.edition.shortest_war - _turns_since_change(world, empire, other))


def declare_war(world: World, empire: Empire, other: Empire) -> None:
    _require_partner(empire, other)
    if at_war(empire, other):
        raise RefusedError(Refusal.ALREADY_AT_WAR)
    if truce_left(world, empire, other):
        raise RefusedError(Refusal.TRUCE)
    _flip_relation(world, empire, other)
    _grow_wary(world, other, empire)
    world.announce(WarDeclared(empire, other))


def propose_peace(world: World, empire: Empire, other: Empire) -> None:
    """An AI answers at once. A human gets an offer, and accepts it by proposing peace in turn."""
    _require_partner(empire, other)
    if not at_war(empire, other):
        raise RefusedError(Refusal.NOT_AT_WAR)
    if talks_wait(world, empire, other):
        raise RefusedError(Refusal.WAR_TOO_YOUNG)
    if world.has_human and other is world.player:
        if not has_offer(empire, other):
            empire.offer_turn = world.turn
            world.announce(PeaceOffered(empire, other))
    elif would_accept_peace(world, other, empire):
        _flip_relation(world, empire, other)
        empire.grudge[other.seat] = other.grudge[empire.seat] = 0
        world.announce(PeaceMade(empire, other))
    else:
        _add_grudge(other, empire, world.edition.refusal_grudge)
        raise RefusedError(Refusal.PEACE_REJECTED)


def conduct_diplomacy(world: World, empire: Empire) -> None:
    """The dice are drawn last, and only if all else calls for war: every port must draw alike."""
    edition = world.edition
    leader = prey = None
    if edition.skilled_rivals:
        leader, prey = find_leader(world, empire), find_prey(world, empire)
    for other in world.living:
        if other is empire:
            continue
        turns = world.turn - empire.since[other.seat]
        if other in empire.enemies:
            if turns >= edition.ai_shortest_war and _wishes_peace(world, empire, other):
                with suppress(RefusedError):
                    propose_peace(world, empire, other)
        elif other is leader or (
            (other is prey or not edition.skilled_rivals)
            and turns >= edition.ai_shortest_peace
            and world.turn > edition.ai_shortest_peace
            and _wishes_war(world, empire, other)
            and world.dice.chance(edition.war_chance)
        ):
            with suppress(RefusedError):
                declare_war(world, empire, other)


def subscribe_grudges(world: World) -> None:
    edition = world.edition

    def resent_battle(fact: BattleFought) -> None:
        """It is the side that dealt the losses whose grudge rises."""
        if fact.battle.units_lost(0):
            _add_grudge(fact.other, fact.empire, edition.battle_grudge)
        if fact.battle.units_lost(1):
            _add_grudge(fact.empire, fact.other, edition.battle_grudge)

    def resent_conquest(fact: PlanetTaken) -> None:
        _add_grudge(fact.other, fact.empire, edition.conquest_grudge)
        if is_wary(world, fact.other, fact.empire):
            _grow_wary(world, fact.other, fact.empire)

    world.bus.subscribe(BattleFought, resent_battle)
    world.bus.subscribe(PlanetTaken, resent_conquest)


def age_relations(world: World) -> None:
    """Runs after the turn number has risen."""
    grudges_fade = world.turn % world.edition.grudge_fade_turns == 0
    for empire in world.empires:
        if grudges_fade and any(empire.grudge):
            empire.grudge = [max(0, grudge - 1) for grudge in empire.grudge]
        if empire.offer_turn and world.turn - empire.offer_turn > world.edition.offer_turns:
            empire.offer_turn = None
