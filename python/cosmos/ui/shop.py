"""The price lists of buildings and ships."""

from cosmos.rules.economy import building_price, can_afford, check_building, ship_price
from cosmos.rules.limits import BUILDING_COUNT, SHIP_COUNT, YARD, Price
from cosmos.rules.tables_generated import SHIPS_PER_YARD, TECH_IDS, UNIT_TABLE
from cosmos.rules.tech import knows_ship
from cosmos.rules.world import Empire, Planet
from cosmos.ui.names import View
from cosmos.ui.screen import slashed
from cosmos.ui.table import Row, print_table


def _price_tag(buyer: Empire, price: Price) -> str:
    return slashed(price) + ("*" if can_afford(buyer.resources, price) else "")


def _building_tags(buyer: Empire, planet: Planet) -> list[str]:
    return [
        "-"
        if check_building(buyer, planet, building)
        else _price_tag(buyer, building_price(planet, building))
        for building in range(BUILDING_COUNT)
    ]


def show_buildings(view: View) -> None:
    player = view.world.player
    rows = [(view.planet_name(each), *_building_tags(player, each)) for each in player.planets]
    print_table(view.screen, "shop.building_columns", "lllll", rows)
    view.screen.say("shop.building_legend", SHIPS_PER_YARD)


def _show_yards(view: View) -> None:
    for planet in view.world.player.planets:
        if planet.launching:
            view.screen.say("shop.yard_busy", view.planet_name(planet))
        elif berths := planet.levels[YARD] * SHIPS_PER_YARD:
            view.screen.say("shop.yard", view.planet_name(planet), berths, planet.index + 1)


def _ship_row(buyer: Empire, kind: int) -> Row:
    unit, price = UNIT_TABLE[kind], ship_price(buyer, kind, 1)
    if knows_ship(buyer, kind):
        tag, needs = _price_tag(buyer, price), ""
    else:
        tag, needs = slashed(price), TECH_IDS[unit.needs]
    return unit.id, tag, unit.turns, unit.hull, slashed(unit.damage), needs


def show_ships(view: View) -> None:
    rows = [_ship_row(view.world.player, kind) for kind in range(SHIP_COUNT)]
    print_table(view.screen, "shop.ship_columns", "llrrll", rows)
    view.screen.say("shop.ship_legend")
    _show_yards(view)
