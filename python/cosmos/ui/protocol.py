"""The answers of --json, which docs/spec/protocol.md describes."""

from cosmos.core.ids import id_of, label_amounts
from cosmos.rules.diplomacy import at_war, talks_wait, truce_left, would_accept_peace
from cosmos.rules.economy import (
    building_price,
    check_building,
    colony_price,
    mine_payback,
    ship_price,
    yard_capacity,
)
from cosmos.rules.limits import SHIP_KINDS
from cosmos.rules.tables_generated import NEWS_TABLE, Argument, Building, Resource, Tech, Unit
from cosmos.rules.tech import knows_ship, open_techs, research_turns, stargate_percent, tech_cost
from cosmos.rules.world import Empire, Planet, World
from cosmos.save.journal import NewsLine
from cosmos.ui.catalogue_generated import NEWS_ARGUMENT_NAMES
from cosmos.ui.dump import Members, dump_victory, dump_world, print_json
from cosmos.ui.game import Game
from cosmos.ui.names import View, small_letter
from cosmos.ui.news import NAMED_ARGUMENTS


def _dump_news(world: World, line: NewsLine) -> Members:
    members: Members = {"kind": line.kind.id, "turn": line.turn}
    names, kinds = NEWS_ARGUMENT_NAMES[line.kind.id], NEWS_TABLE[line.kind].arguments
    for name, kind, value in zip(names, kinds, line.arguments, strict=True):
        match kind:
            case Argument.NUMBER:
                members[name] = value
            case Argument.SEAT:
                members[name] = small_letter(world.empires[value])
            case Argument.SYSTEM | Argument.PLANET:
                members[name] = value + 1
            case _:
                members[name] = NAMED_ARGUMENTS[kind](value).id
    return members


def _dump_planet_prices(world: World, planet: Planet) -> Members:
    buildings = {
        building.id: None
        if check_building(world, world.player, planet, building)
        else label_amounts(Resource, building_price(world, planet, building))
        for building in Building
    }
    return {
        "planet": planet.index + 1,
        **buildings,
        "mine_payback": mine_payback(world, world.player, planet),
        "ships_at_once": 0 if planet.yard_busy else yard_capacity(world, planet),
    }


def _dump_prices(world: World) -> Members:
    player = world.player
    return {
        "colony": label_amounts(Resource, colony_price(world, player)),
        "ships": {
            kind.id: label_amounts(Resource, ship_price(world, player, kind, 1))
            for kind in SHIP_KINDS
        },
        "planets": [_dump_planet_prices(world, planet) for planet in player.planets],
    }


def _dump_unit(world: World, kind: Unit) -> Members:
    unit = world.edition.units[kind]
    return {
        "turns": unit.turns,
        "hull": unit.hull,
        "strength": unit.strength,
        "damage": label_amounts(Unit, unit.damage),
        "needs": None if knows_ship(world, world.player, kind) else id_of(unit.needs),
    }


def _dump_open_tech(world: World, tech: Tech) -> Members:
    turns = research_turns(world, world.player, tech)
    return {"id": tech.id, "cost": tech_cost(world, tech), "turns": turns}


def _dump_relation(world: World, rival: Empire) -> Members:
    player = world.player
    war, builds_stargate = at_war(player, rival), rival.researching is Tech.STARGATE
    return {
        "letter": small_letter(rival),
        "at_war": war,
        "truce_turns": 0 if war else truce_left(world, player, rival),
        "turns_until_talks": talks_wait(world, player, rival) if war else 0,
        "would_accept_peace": war and would_accept_peace(world, rival, player),
        "stargate_percent": stargate_percent(world, rival) if builds_stargate else None,
    }


def _dump_state(view: View) -> Members:
    world = view.world
    return {
        **dump_world(view),
        "prices": _dump_prices(world),
        "units": {kind.id: _dump_unit(world, kind) for kind in Unit},
        "open_techs": [_dump_open_tech(world, tech) for tech in open_techs(world, world.player)],
        "relations": [_dump_relation(world, rival) for rival in world.rivals],
    }


def write_answer(game: Game, *, with_state: bool) -> None:
    """It takes the place of all that the command has said."""
    world, answer = game.world, game.answer
    refusal = None if answer.partly_done else id_of(answer.refusal)
    members: Members = {"ok": False, "refusal": refusal} if refusal else {"ok": True}
    members["command"] = id_of(answer.command)
    members["published"] = [_dump_news(world, line) for line in answer.published]
    if answer.autosave_failed:
        members["autosave_failed"] = True
    if with_state:
        members |= _dump_state(game.view)
    else:
        members |= {"turn": world.turn, "victory": dump_victory(world)}
    game.screen.take_output()
    print_json(game.screen, members | answer.members)
