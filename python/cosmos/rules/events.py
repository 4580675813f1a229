"""Random events. Each strike returns its fact, or None if it had no effect to apply."""

from collections.abc import Sequence

from cosmos.core.dice import Dice
from cosmos.rules.battle import count_battle, engage, lose_ships, muster
from cosmos.rules.combat import Force, battle_winner
from cosmos.rules.facts import EventStruck
from cosmos.rules.holdings import add_ships, replace_planet, set_level, ships_of_kind
from cosmos.rules.limits import MAX_RICHNESS, METAL, MINE, NO_SHIPS, capped
from cosmos.rules.tables_generated import EVENT_TABLE, Event, Unit
from cosmos.rules.world import Empire, Planet, Stat, World

EVENT_CHANCE = 40
PIRATE_BOUNTY = (20, 10, 0)
BOOM_GAIN = (0, 20, 10)


def choose_event(dice: Dice, turn: int, living: Sequence[Empire]) -> tuple[Empire, Event] | None:
    """The three draws that choose an event: whether, who and which."""
    if not dice.chance(EVENT_CHANCE):
        return None
    empire = living[dice.below(len(living))]
    weights = [event.weight if turn >= event.from_turn else 0 for event in EVENT_TABLE]
    return empire, Event(dice.pick_weighted(weights))


def _pick_planet(world: World, empire: Empire) -> Planet:
    return empire.planets[world.dice.below(len(empire.planets))]


def _strike_meteor(world: World, empire: Empire) -> EventStruck:
    """The amount is the metal lost."""
    planet = _pick_planet(world, empire)
    lost = min(8 + world.dice.below(8), empire.resources[METAL])
    empire.gain((-lost, 0, 0))
    return EventStruck(empire.seat, Event.METEOR, planet.index, lost)


def _strike_vein(world: World, empire: Empire) -> EventStruck | None:
    """The amount is the resource that grew richer."""
    planet = _pick_planet(world, empire)
    richness = list(planet.richness)
    first = world.dice.below(len(richness))
    for step in range(len(richness)):
        resource = (first + step) % len(richness)
        if richness[resource] < MAX_RICHNESS:
            richness[resource] += 1
            replace_planet(
                world, planet, empire, planet.levels, tuple(richness), siege=planet.siege
            )
            return EventStruck(empire.seat, Event.VEIN, planet.index, resource)
    return None


def _strike_pirates(world: World, empire: Empire) -> EventStruck:
    planet = _pick_planet(world, empire)
    post = empire.posts[planet.system]
    size = world.turn // 6
    pirates = Force((2 + size, size // 2, size // 3, 0, 0))
    battle = engage(world, empire, muster(empire, planet.system, post.forts), pirates)
    if post.has_fleet:
        lose_ships(empire, planet.system, battle, 0)
        add_ships(world, empire, planet.system, NO_SHIPS)  # it lingers if empty
    count_battle(world, battle)
    if battle_winner(battle) == 0:
        empire.gain(PIRATE_BOUNTY)
    else:
        metal, gas, crystal = empire.resources
        empire.resources = (metal - metal // 5, gas - gas // 5, crystal)
    return EventStruck(empire.seat, Event.PIRATES, planet.index, battle=battle)


def _strike_breakthrough(world: World, empire: Empire) -> EventStruck:
    """The amount is the progress gained."""
    gain = 6 + world.dice.below(7)
    empire.progress = capped(empire.progress + gain)
    return EventStruck(empire.seat, Event.BREAKTHROUGH, amount=gain)


def _strike_unrest(world: World, empire: Empire) -> EventStruck | None:
    planet = _pick_planet(world, empire)
    if planet.levels[MINE] == 0:
        return None
    set_level(empire, planet, MINE, planet.levels[MINE] - 1)
    return EventStruck(empire.seat, Event.UNREST, planet.index)


def _strike_boom(_world: World, empire: Empire) -> EventStruck:
    empire.gain(BOOM_GAIN)
    return EventStruck(empire.seat, Event.BOOM)


def _strike_flare(_world: World, empire: Empire) -> EventStruck:
    empire.flare = True
    return EventStruck(empire.seat, Event.FLARE)


def _strike_derelict(world: World, empire: Empire) -> EventStruck:
    planet = _pick_planet(world, empire)
    add_ships(world, empire, planet.system, ships_of_kind(Unit.FRIGATE, 2))
    return EventStruck(empire.seat, Event.DERELICT, planet.index)


_STRIKES = {
    Event.METEOR: _strike_meteor,
    Event.VEIN: _strike_vein,
    Event.PIRATES: _strike_pirates,
    Event.BREAKTHROUGH: _strike_breakthrough,
    Event.UNREST: _strike_unrest,
    Event.BOOM: _strike_boom,
    Event.FLARE: _strike_flare,
    Event.DERELICT: _strike_derelict,
}


def _strike(world: World, empire: Empire, event: Event) -> EventStruck | None:
    return _STRIKES[event](world, empire)


def run_event(world: World) -> None:
    chosen = choose_event(world.dice, world.turn, world.living)
    if chosen and (fact := _strike(world, *chosen)):
        world.count_stat(Stat.EVENTS)
        world.announce(fact)
