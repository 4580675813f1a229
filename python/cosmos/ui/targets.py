"""Reads what an order is for: a system, an empire or planets.

Edition 1 takes only numbers and letters. Where an edition takes names, only those on the player's
map can be named.
"""

from collections.abc import Callable, Sequence

from cosmos.core.words import fold_case, is_numeral
from cosmos.rules.tables_generated import Rejection
from cosmos.rules.world import Empire, Planet
from cosmos.ui.arguments import Arguments, only_one, reject, reject_name
from cosmos.ui.game import Game
from cosmos.ui.names import ORBITS, small_letter
from cosmos.ui.screen import quoted

Fits = Callable[[Planet], bool]


def _gives_number(arguments: Arguments) -> bool:
    word = arguments.next
    return not arguments.are_plain or not word or word.startswith("#") or is_numeral(word)


def read_system(game: Game, arguments: Arguments) -> int:
    names = game.world.galaxy.names
    if _gives_number(arguments):
        return arguments.number(1, len(names)) - 1
    systems = {fold_case(names[system]): system for system in game.view.seen_systems()}
    found, word = arguments.matches(systems), arguments.word()
    if not found:
        mistake = game.screen.translate("input.unknown_system", quoted(word))
        raise reject_name(game, Rejection.UNKNOWN_NAME, mistake, word, systems)
    return only_one(game, [systems[name] for name in found], game.view.system_name)


def read_seen_system(game: Game, arguments: Arguments) -> int:
    system = read_system(game, arguments)
    if not game.view.sees_system(system):
        raise reject(game, Rejection.UNEXPLORED, "system.unknown", system + 1)
    return system


def read_empire(game: Game, arguments: Arguments, likely: Sequence[Empire]) -> Empire:
    """With no word, it is the only likely one."""
    empires = game.world.empires
    arguments.join()
    if not arguments:
        return only_one(game, likely, game.view.lettered_empire)
    letters = {small_letter(empire): empire for empire in empires}
    if not arguments.are_plain or arguments.matches(letters):
        return arguments.choice(letters)
    if _gives_number(arguments):
        return empires[arguments.number(1, len(empires)) - 1]
    return arguments.choice({each.identity.id: each for each in empires}, game.view.empire_title)


def _implied_planet(
    game: Game, planets: Sequence[Planet], fits: Fits, otherwise: Sequence[Planet] = ()
) -> Planet:
    """Where none fits, the likeliest one is taken all the same, so that the rules can say why."""
    own = [planet for planet in planets if planet.owner is game.world.player]
    candidates = list(filter(fits, planets)) or own[:1] or otherwise
    return only_one(game, candidates, game.view.planet_name)


def _read_planet(game: Game, arguments: Arguments, fits: Fits) -> Planet:
    world = game.world
    if _gives_number(arguments):
        return world.planets[arguments.number(1, len(world.planets)) - 1]
    system = read_system(game, arguments)
    planets = world.orbits[system]
    for orbit, numeral in enumerate(ORBITS):
        if arguments.take(numeral.lower()):
            if orbit >= len(planets):
                name = game.view.system_name(system)
                raise reject(game, Rejection.UNKNOWN_NAME, "input.unknown_planet", name, system + 1)
            return planets[orbit]
    return _implied_planet(game, planets, fits, otherwise=planets[:1])


def read_planets(game: Game, arguments: Arguments, fits: Fits) -> list[Planet]:
    if arguments.take_all():
        if planets := list(filter(fits, game.world.planets)):
            return planets
        raise reject(game, Rejection.NOTHING_FITS, "input.nothing_fits")
    if not arguments:
        return [_implied_planet(game, game.world.planets, fits)]
    planets = []
    while arguments:
        planets.append(_read_planet(game, arguments, fits))
    return list(dict.fromkeys(planets))  # the screens write `Sol I #1`, which names it twice
