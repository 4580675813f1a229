"""The price lists of buildings and ships."""

from cosmos.rules.economy import (
    building_price,
    can_afford,
    check_building,
    ship_price,
    yard_capacity,
)
from cosmos.rules.limits import SHIP_KINDS, Resources
from cosmos.rules.tables_generated import Building, Unit
from cosmos.rules.tech import knows_ship
from cosmos.rules.world import Planet, World
from cosmos.ui.names import View
from cosmos.ui.screen import slashed
from cosmos.ui.table import Row, print_table


def _price_tag(world: World, price: Resources) -> str:
    return slashed(price) + ("*" if can_afford(world.player.resources, price) else "")


def _building_tag(world: World, planet: Planet, building: Building) -> str:
    if check_building(world, world.player, planet, building):
        return "-"
    return _price_tag(world, building_price(world, planet, building))


def show_buildings(view: View) -> None:
    screen, world = view.screen, view.world
    rows = [
        (view.planet_name(planet), *(_building_tag(world, planet, each) for each in Building))
        for planet in world.player.planets
    ]
    print_table(screen, "shop.building_columns", "lllll", rows)
    screen.say("shop.building_legend", world.edition.ships_per_yard)


def _ship_row(world: World, kind: Unit) -> Row:
    unit, price = world.edition.units[kind], ship_price(world, world.player, kind, 1)
    if unit.needs is None or knows_ship(world, world.player, kind):
        tag, needs = _price_tag(world, price), ""
    else:
        tag, needs = slashed(price), unit.needs.id
    return kind.id, tag, unit.turns, unit.hull, slashed(unit.damage), needs


def show_ships(view: View) -> None:
    screen, world = view.screen, view.world
    rows = [_ship_row(world, kind) for kind in SHIP_KINDS]
    print_table(screen, "shop.ship_columns", "llrrll", rows)
    screen.say("shop.ship_legend")
    for planet in world.player.planets:
        if planet.yard_busy:
            screen.say("shop.yard_busy", view.planet_name(planet))
        elif capacity := yard_capacity(world, planet):
            screen.say("shop.yard", view.planet_name(planet), capacity, planet.index + 1)
