"""The welcome, and the status that follows every turn."""

from collections.abc import Iterator
from itertools import chain, islice

from cosmos.rules.diplomacy import at_war, has_offer
from cosmos.rules.economy import (
    building_price,
    can_afford,
    check_building,
    check_colony,
    check_ships,
    colony_price,
    income,
    ship_price,
)
from cosmos.rules.limits import LAB, MINE
from cosmos.rules.tables_generated import (
    BUILDING_IDS,
    ECONOMIC_GOAL,
    ECONOMIC_WARNING,
    TECH_TABLE,
    TURN_LIMIT,
    Unit,
)
from cosmos.rules.tech import STARGATE, TECHS, check_research, science_income
from cosmos.rules.world import Empire, World
from cosmos.ui.empires import show_ending
from cosmos.ui.map import show_map
from cosmos.ui.names import View, small_letter
from cosmos.ui.screen import YELLOW, Screen, listed


def show_welcome(view: View) -> None:
    screen, world = view
    galaxy, home = world.galaxy, world.player.home
    screen.print_heading(screen.translate("welcome.title"))
    screen.say("welcome.seed", galaxy.seed, len(galaxy.systems), len(world.empires))
    screen.print_line()
    show_map(view, home)
    screen.print_line()
    screen.say("welcome.story", ECONOMIC_GOAL, TURN_LIMIT)
    next_door = world.orbits[home][1]
    screen.say("welcome.advice", next_door.index + 1, home + 1, galaxy.systems[home].lanes[0] + 1)


def _show_economy(view: View) -> None:
    screen, player = view.screen, view.world.player
    figures = chain.from_iterable(zip(player.resources, income(player), strict=True))
    screen.print_line(screen.translate("status.resources", *figures))
    tech, science = player.researching, science_income(player)
    if tech is None:
        screen.say("status.no_research", player.progress, science)
    else:
        cost = TECH_TABLE[tech].cost
        screen.say("status.research", view.tech_name(tech), player.progress, cost, science)
    screen.say("status.produced", player.produced, ECONOMIC_GOAL)


def _warn(screen: Screen, key: str, *values: object) -> None:
    screen.print_prose(f"{screen.paint('!', YELLOW)} {screen.translate(key, *values)}", indent=2)


def _warn_of_rival(view: View, rival: Empire) -> None:
    screen, player, name = view.screen, view.world.player, view.empire_name(rival)
    if at_war(player, rival):
        if has_offer(rival, player):
            _warn(screen, "status.offer", name, small_letter(rival))
        else:
            _warn(screen, "status.war", name)
    if rival.researching == STARGATE:
        percent = 100 * rival.progress // TECH_TABLE[STARGATE].cost
        _warn(screen, "status.stargate", name, min(99, percent))
    if rival.produced >= ECONOMIC_WARNING:
        _warn(screen, "status.riches", name, 100 * rival.produced // ECONOMIC_GOAL)


def _show_warnings(view: View) -> None:
    screen, world = view
    for rival in world.living:
        if rival is not world.player:
            _warn_of_rival(view, rival)
    for planet in world.player.planets:
        if planet.siege:
            _warn(screen, "status.siege", view.planet_name(planet))


def _suggest_research(player: Empire) -> Iterator[str]:
    """Like the others, it yields every command that would work, the best first."""
    if player.researching is None:
        choices = [TECH_TABLE[tech] for tech in TECHS if not check_research(player, tech)]
        for choice in sorted(choices, key=lambda tech: tech.cost):
            yield f"r {choice.id}"


def _suggest_colony(world: World) -> Iterator[str]:
    if can_afford(world.player.resources, colony_price(world.player)):
        for planet in world.planets:
            if not check_colony(world, world.player, planet):
                yield f"col {planet.index + 1}"


def _suggest_building(player: Empire, building: int) -> Iterator[str]:
    for planet in player.planets:
        price = building_price(planet, building)
        if can_afford(player.resources, price) and not check_building(player, planet, building):
            yield f"b {BUILDING_IDS[building]} {planet.index + 1}"


def _suggest_ship(player: Empire) -> Iterator[str]:
    if can_afford(player.resources, ship_price(player, Unit.FRIGATE, 1)):
        for planet in player.planets:
            if not check_ships(player, planet, Unit.FRIGATE, 1):
                yield f"ship f 1 {planet.index + 1}"


def _show_suggestions(view: View) -> None:
    player = view.world.player
    sources = (
        _suggest_research(player),
        _suggest_colony(view.world),
        _suggest_building(player, MINE),
        _suggest_building(player, LAB),
        _suggest_ship(player),
    )
    commands = [command for source in sources for command in islice(source, 1)]
    view.screen.say("status.options", listed(f"`{command}`" for command in [*commands, "end"]))


def show_status(view: View) -> None:
    screen, world = view
    screen.print_line()
    if world.victory:
        show_ending(view, world.victory)
        return
    screen.print_heading(screen.translate("status.turn", world.turn))
    _show_economy(view)
    _show_warnings(view)
    _show_suggestions(view)
