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
from cosmos.rules.forecast import approaches
from cosmos.rules.tables_generated import Building, Tech, Unit
from cosmos.rules.tech import open_techs, science_income, stargate_percent, tech_cost
from cosmos.rules.victory import economic_percent, nears_economic_goal
from cosmos.rules.world import Empire, World
from cosmos.ui.empires import show_difficulty, show_ending
from cosmos.ui.map import show_map
from cosmos.ui.names import View, small_letter
from cosmos.ui.screen import YELLOW, Screen, listed


def _show_options(screen: Screen, world: World) -> None:
    """The sizes are named even if the seed chose them, since giving those changes nothing."""
    screen.say("welcome.again")
    screen.print_line(
        f"  --edition={world.edition.number} --seed={world.galaxy.seed}"
        f" --systems={len(world.galaxy.systems)} --empires={len(world.empires)}"
        f" --difficulty={world.difficulty.id}"
    )


def show_welcome(view: View) -> None:
    screen, world = view.screen, view.world
    galaxy, home = world.galaxy, world.player.home
    screen.print_heading(screen.translate("welcome.title"))
    screen.say("welcome.seed", galaxy.seed, len(galaxy.systems), len(world.empires))
    show_difficulty(view)
    if world.edition.skilled_rivals:
        _show_options(screen, world)
    screen.print_line()
    show_map(view, home)
    screen.print_line()
    screen.say("welcome.story", world.goals.economy, world.edition.turn_limit)
    next_door = world.orbits[home][1]
    screen.say("welcome.advice", next_door.index + 1, home + 1, galaxy.systems[home].lanes[0] + 1)


def _show_economy(view: View) -> None:
    screen, world, player = view.screen, view.world, view.world.player
    figures = chain.from_iterable(zip(player.resources, income(player), strict=True))
    screen.print_line(screen.translate("status.resources", *figures))
    tech, science = player.researching, science_income(world, player)
    if tech is None:
        screen.say("status.no_research", player.progress, science)
    else:
        cost = tech_cost(world, tech)
        screen.say("status.research", view.name_of(tech), player.progress, cost, science)
    if world.research_goal is not None:
        screen.say("status.goal", view.name_of(world.research_goal))
    screen.say("status.produced", player.produced, world.goals.economy)


def _warn(screen: Screen, key: str, *values: object) -> None:
    screen.print_prose(f"{screen.paint('!', YELLOW)} {screen.translate(key, *values)}", indent=2)


def _warn_of_rival(view: View, rival: Empire) -> None:
    screen, player, name = view.screen, view.world.player, view.empire_name(rival)
    if at_war(player, rival):
        if has_offer(rival, player):
            _warn(screen, "status.offer", name, small_letter(rival))
        else:
            _warn(screen, "status.war", name)
    if rival.researching is Tech.STARGATE:
        _warn(screen, "status.stargate", name, stargate_percent(view.world, rival))
    if nears_economic_goal(view.world, rival):
        _warn(screen, "status.riches", name, economic_percent(view.world, rival))
    if view.world.edition.decision_aids:
        for system, strength in approaches(view.world, view.fog, rival).items():
            _warn(screen, "status.approach", name, strength, view.system_name(system), system + 1)


def _show_warnings(view: View) -> None:
    screen, world = view.screen, view.world
    for rival in world.rivals:
        _warn_of_rival(view, rival)
    for planet in world.player.planets:
        if planet.siege:
            _warn(screen, "status.siege", view.planet_name(planet))


def _suggest_research(world: World) -> Iterator[str]:
    """Like the others, it yields every command that would work, the best first."""
    if world.player.researching is None:
        techs = world.edition.techs
        for tech in sorted(open_techs(world, world.player), key=lambda tech: techs[tech].cost):
            yield f"r {tech.id}"


def _suggest_colony(world: World) -> Iterator[str]:
    if can_afford(world.player.resources, colony_price(world, world.player)):
        for planet in world.planets:
            if not check_colony(world.player, planet):
                yield f"col {planet.index + 1}"


def _suggest_building(world: World, building: Building) -> Iterator[str]:
    for planet in world.player.planets:
        affordable = can_afford(world.player.resources, building_price(world, planet, building))
        if affordable and not check_building(world, world.player, planet, building):
            yield f"b {building.id} {planet.index + 1}"


def _suggest_ship(world: World) -> Iterator[str]:
    if can_afford(world.player.resources, ship_price(world, world.player, Unit.FRIGATE, 1)):
        for planet in world.player.planets:
            if not check_ships(world, world.player, planet, Unit.FRIGATE, 1):
                yield f"ship f 1 {planet.index + 1}"


def _show_suggestions(view: View) -> None:
    world = view.world
    sources = (
        _suggest_research(world),
        _suggest_colony(world),
        _suggest_building(world, Building.MINE),
        _suggest_building(world, Building.LAB),
        _suggest_ship(world),
    )
    commands = [command for source in sources for command in islice(source, 1)]
    view.screen.say("status.options", listed(f"`{command}`" for command in [*commands, "end"]))


def show_status(view: View) -> None:
    screen, world = view.screen, view.world
    screen.print_line()
    if world.victory:
        show_ending(view, world.victory)
        return
    screen.print_heading(screen.translate("status.turn", world.turn))
    _show_economy(view)
    _show_warnings(view)
    _show_suggestions(view)
