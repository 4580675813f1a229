"""Three lists of planets: a system's, the player's and the free ones."""

from cosmos.rules.economy import colony_payback, colony_price, planet_room
from cosmos.rules.forecast import known_room
from cosmos.rules.limits_generated import MAX_SYSTEMS
from cosmos.rules.sight import known_distances, known_levels, sees_buildings
from cosmos.rules.world import Planet
from cosmos.ui.fleets import show_orders
from cosmos.ui.names import View, or_dash
from cosmos.ui.screen import listed, slashed
from cosmos.ui.table import Row, print_table

MAX_FREE_ROWS = 15


def _nature_cells(view: View, planet: Planet) -> Row:
    kind = view.screen.translate(f"planet_kind.{planet.kind.id}")
    return kind, slashed(planet.richness), view.world.edition.planet_kinds[planet.kind].science


def _planet_row(view: View, planet: Planet, label: str) -> Row:
    levels = known_levels(view.world, view.fog, planet)
    room = slashed((sum(levels), known_room(view.world, view.fog, planet)))
    return planet.index + 1, label, *_nature_cells(view, planet), *levels, room


def _show_fleets_in(view: View, system: int) -> None:
    if not view.sees_fleets(system):
        view.screen.say("system.fleets_hidden")
        return
    for empire, ships in view.fleets_in(system):
        view.screen.say("system.fleet", view.empire_name(empire), view.describe_ships(ships))


def show_system(view: View, system: int) -> None:
    screen, world = view.screen, view.world
    screen.print_heading(view.system_name(system))
    screen.say("system.lanes", listed(map(view.system_name, world.galaxy.systems[system].lanes)))
    rows = [
        _planet_row(view, planet, view.painted_letter(planet.owner) if planet.owner else "-")
        for planet in world.orbits[system]
    ]
    print_table(screen, "system.columns", "rlllrrrrrr", rows)
    if not sees_buildings(world, view.fog, system):
        screen.say("system.remembered")
    _show_fleets_in(view, system)


def _show_queue(view: View) -> None:
    for entry in view.world.queue:
        if entry.owner is view.world.player:
            names = view.planet_name(entry.planet), view.name_of(entry.project)
            view.screen.say("planets.construction", *names, entry.count, entry.turns_left)


def _show_own_fleets(view: View) -> None:
    screen, player = view.screen, view.world.player
    for system in player.systems_with_ships():
        ships = view.describe_ships(player.ships_at(system))
        screen.say("planets.fleet", view.system_name(system), ships)
    show_orders(view)


def show_planets(view: View) -> None:
    planets = view.world.player.planets
    rows = [_planet_row(view, planet, view.system_name(planet.system)) for planet in planets]
    print_table(view.screen, "planets.columns", "rlllrrrrrr", rows)
    view.screen.say("planets.legend")
    _show_queue(view)
    _show_own_fleets(view)


def _lanes_from_ships(view: View) -> dict[int, int]:
    """By system, how far the player's nearest ship is, if the map shows a way."""
    nearest: dict[int, int] = {}
    for origin in view.world.player.systems_with_ships():
        for system, lanes in known_distances(view.world, view.fog, origin).items():
            nearest[system] = min(lanes, nearest.get(system, lanes))
    return nearest


def _free_planet_row(view: View, planet: Planet, lanes: int | None) -> Row:
    world, number = view.world, planet.index + 1
    if lanes is None:
        reach = "-"
    elif lanes == 0:
        reach = view.screen.translate("planets.here", number)
    else:
        reach = view.screen.translate("planets.away", lanes)
    place = view.system_name(planet.system)
    payback = (
        [or_dash(colony_payback(world, world.player, planet))]
        if world.edition.decision_aids
        else []
    )
    return number, place, *_nature_cells(view, planet), planet_room(world, planet), *payback, reach


def show_free_planets(view: View) -> None:
    screen, world = view.screen, view.world
    free = [each for each in world.planets if not each.owner and view.sees_system(each.system)]
    if not free:
        screen.say("planets.none_free")
        return
    lanes = _lanes_from_ships(view)
    free.sort(key=lambda planet: lanes.get(planet.system, MAX_SYSTEMS))
    rows = [_free_planet_row(view, each, lanes.get(each.system)) for each in free[:MAX_FREE_ROWS]]
    if world.edition.decision_aids:
        print_table(screen, "payback.free_columns", "rlllrrrl", rows)
    else:
        print_table(screen, "planets.free_columns", "rlllrrl", rows)
    if len(free) > MAX_FREE_ROWS:
        screen.say("planets.more", len(free) - MAX_FREE_ROWS)
    screen.say("planets.colony_price", view.describe_price(colony_price(world, world.player)))
    if world.edition.decision_aids:
        screen.say("payback.colony")
