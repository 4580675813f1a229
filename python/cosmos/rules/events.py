"""The random event of a turn. Each strike returns its fact, or None if it had no effect to apply.

Invariant: the draws come in a fixed order: whether, who, which, the planet, and the kind's own.
Specification: docs/spec/rules.md, "8. Event".
"""

from collections.abc import Sequence
from operator import add
from typing import assert_never

from cosmos.core.dice import Dice
from cosmos.rules.battle import count_battle, engage, gather_force, lose_ships
from cosmos.rules.combat import Force, battle_winner
from cosmos.rules.edition import Edition
from cosmos.rules.facts import EventStruck
from cosmos.rules.holdings import add_ships, replace_planet, set_level
from cosmos.rules.limits import NO_SHIPS, capped, ships_of_kind
from cosmos.rules.limits_generated import MAX_RICHNESS
from cosmos.rules.tables_generated import Building, Event, Resource, Unit
from cosmos.rules.world import Empire, Stat, World


def choose_event(
    edition: Edition, dice: Dice, turn: int, living: Sequence[Empire]
) -> tuple[Empire, Event] | None:
    """The three draws that choose an event: whether, who and which."""
    if not dice.chance(edition.event_chance):
        return None
    empire = dice.pick(living)
    weights = [row.weight if turn >= row.from_turn else 0 for row in edition.events.values()]
    return empire, Event(dice.pick_weighted(weights))


def _strike_meteor(world: World, empire: Empire) -> EventStruck:
    """The amount is the metal lost."""
    planet = world.dice.pick(empire.planets)
    damage = world.edition.meteor_metal + world.dice.below(world.edition.meteor_spread)
    lost = min(damage, empire.resources[Resource.METAL])
    empire.gain(metal=-lost)
    return EventStruck(empire, Event.METEOR, planet, lost)


def _strike_vein(world: World, empire: Empire) -> EventStruck | None:
    """The amount is the resource that grew richer."""
    planet = world.dice.pick(empire.planets)
    richness, resources = list(planet.richness), list(Resource)
    first = world.dice.pick(resources)
    for resource in resources[first:] + resources[:first]:
        if richness[resource] < MAX_RICHNESS:
            richness[resource] += 1
            replace_planet(world, planet, empire, richness=tuple(richness), siege=planet.siege)
            return EventStruck(empire, Event.VEIN, planet, resource)
    return None


def _pirate_force(edition: Edition, turn: int) -> Force:
    """Pirates have no technology, but they come in greater numbers as the game goes on."""
    size = turn // edition.pirate_growth_turns
    growth = [size // divisor if divisor else 0 for divisor in edition.pirate_size_divisors]
    return Force((*map(add, edition.pirate_ships, growth), 0))


def _strike_pirates(world: World, empire: Empire) -> EventStruck:
    edition, planet = world.edition, world.dice.pick(empire.planets)
    presence = empire.presences[planet.system]
    defenders = gather_force(empire, planet.system, presence.forts)
    battle = engage(world, empire, None, defenders, _pirate_force(edition, world.turn))
    if presence.has_fleet:
        lose_ships(world, empire, planet.system, battle, 0)
        add_ships(world, empire, planet.system, NO_SHIPS)  # it lingers if empty
    count_battle(world, battle)
    if battle_winner(battle) == 0:
        empire.gain(metal=edition.pirate_bounty_metal, gas=edition.pirate_bounty_gas)
    else:
        metal, gas, _ = (stock // edition.pirate_loot_divisor for stock in empire.resources)
        empire.gain(metal=-metal, gas=-gas)
    return EventStruck(empire, Event.PIRATES, planet, battle=battle)


def _strike_breakthrough(world: World, empire: Empire) -> EventStruck:
    """The amount is the progress gained."""
    gain = world.edition.breakthrough_progress + world.dice.below(world.edition.breakthrough_spread)
    empire.progress = capped(empire.progress + gain)
    return EventStruck(empire, Event.BREAKTHROUGH, amount=gain)


def _strike_unrest(world: World, empire: Empire) -> EventStruck | None:
    planet = world.dice.pick(empire.planets)
    mines = planet.levels[Building.MINE]
    if mines == 0:
        return None
    set_level(world, empire, planet, Building.MINE, mines - 1)
    return EventStruck(empire, Event.UNREST, planet)


def _strike_boom(world: World, empire: Empire) -> EventStruck:
    empire.gain(gas=world.edition.boom_gas, crystal=world.edition.boom_crystal)
    return EventStruck(empire, Event.BOOM)


def _strike_flare(empire: Empire) -> EventStruck:
    empire.flare = True
    return EventStruck(empire, Event.FLARE)


def _strike_derelict(world: World, empire: Empire) -> EventStruck:
    planet = world.dice.pick(empire.planets)
    frigates = ships_of_kind(Unit.FRIGATE, world.edition.derelict_frigates)
    add_ships(world, empire, planet.system, frigates)
    return EventStruck(empire, Event.DERELICT, planet)


def _strike(world: World, empire: Empire, event: Event) -> EventStruck | None:
    """An event without a case fails the type check, and raises if it is drawn all the same."""
    match event:
        case Event.METEOR:
            return _strike_meteor(world, empire)
        case Event.VEIN:
            return _strike_vein(world, empire)
        case Event.PIRATES:
            return _strike_pirates(world, empire)
        case Event.BREAKTHROUGH:
            return _strike_breakthrough(world, empire)
        case Event.UNREST:
            return _strike_unrest(world, empire)
        case Event.BOOM:
            return _strike_boom(world, empire)
        case Event.FLARE:
            return _strike_flare(empire)
        case Event.DERELICT:
            return _strike_derelict(world, empire)
    assert_never(event)


def run_event(world: World) -> None:
    chosen = choose_event(world.edition, world.dice, world.turn, world.living)
    if chosen and (fact := _strike(world, *chosen)):
        world.count_stat(Stat.EVENTS)
        world.announce(fact)
