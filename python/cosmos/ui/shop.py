"""The price lists of buildings and ships, and the help on each."""

from cosmos.rules.economy import (
    building_price,
    can_afford,
    check_building,
    mine_payback,
    ship_price,
    yard_capacity,
)
from cosmos.rules.limits import SHIP_KINDS, Resources
from cosmos.rules.tables_generated import Building, Unit
from cosmos.rules.tech import knows_ship
from cosmos.rules.world import Planet, World
from cosmos.ui.names import View, or_dash
from cosmos.ui.screen import slashed
from cosmos.ui.table import Row, print_table


def _price_tag(world: World, price: Resources) -> str:
    return slashed(price) + ("*" if can_afford(world.player.resources, price) else "")


def _building_tag(world: World, planet: Planet, building: Building) -> str:
    if check_building(world, world.player, planet, building):
        return "-"
    return _price_tag(world, building_price(world, planet, building))


def _building_row(view: View, planet: Planet) -> Row:
    world = view.world
    cells = view.planet_name(planet), *(_building_tag(world, planet, each) for each in Building)
    if not world.edition.decision_aids:
        return cells
    has_no_room = check_building(world, world.player, planet, Building.MINE)
    return *cells, or_dash(None if has_no_room else mine_payback(world, world.player, planet))


def show_buildings(view: View) -> None:
    screen, edition = view.screen, view.world.edition
    rows = [_building_row(view, planet) for planet in view.world.player.planets]
    if edition.decision_aids:
        print_table(screen, "payback.building_columns", "lllllr", rows)
    else:
        print_table(screen, "shop.building_columns", "lllll", rows)
    screen.say("shop.building_legend", edition.ships_per_yard)
    if edition.decision_aids:
        screen.say("payback.mine")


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


def _show_figures(view: View, kind: Unit) -> None:
    unit = view.world.edition.units[kind]
    view.screen.say("about.unit", unit.hull, unit.strength, slashed(unit.damage))


def show_needs(view: View, kind: Unit) -> None:
    """Name the technology that the player lacks for this ship, if there is one."""
    tech = view.world.edition.units[kind].needs
    if tech is not None and not knows_ship(view.world, view.world.player, kind):
        view.screen.say("about.needs", view.name_of(tech), tech.id)


def explain_building(view: View, building: Building) -> None:
    row = view.world.edition.buildings[building]
    view.screen.say(f"about.{building.id}")
    if building is Building.FORT:
        _show_figures(view, Unit.FORT)
    price = view.describe_price(row.price)
    view.screen.say("about.building", price, row.turns, row.top_level, building.id)


def explain_ship(view: View, kind: Unit) -> None:
    world = view.world
    _show_figures(view, kind)
    price = view.describe_price(ship_price(world, world.player, kind, 1))
    view.screen.say("about.ship", price, world.edition.units[kind].turns, kind.id)
    show_needs(view, kind)
