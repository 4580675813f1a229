"""What the player knows, as one line of JSON for programs that play."""

import json
from collections.abc import Sequence

from cosmos.rules.diplomacy import has_offer
from cosmos.rules.economy import income, planet_room
from cosmos.rules.holdings import empire_power
from cosmos.rules.limits import SHIP_IDS
from cosmos.rules.tables_generated import (
    BUILDING_IDS,
    EMPIRE_IDS,
    FOG_IDS,
    RESOURCE_IDS,
    TECH_IDS,
    VICTORY_IDS,
)
from cosmos.rules.tech import science_income
from cosmos.rules.victory import empire_score
from cosmos.rules.world import Empire, Planet, World
from cosmos.save.writer import PROJECT_IDS
from cosmos.ui.names import View, small_letter

Members = dict[str, object]


def _amounts(ids: Sequence[str], amounts: Sequence[int]) -> Members:
    return dict(zip(ids, amounts, strict=True))


def _dump_player(player: Empire) -> Members:
    return {
        "resources": _amounts(RESOURCE_IDS, player.resources),
        "income": _amounts(RESOURCE_IDS, income(player)),
        "science": science_income(player),
        "progress": player.progress,
        "researching": None if player.researching is None else TECH_IDS[player.researching],
        "techs": [TECH_IDS[tech] for tech in sorted(player.techs)],
    }


def _dump_empire(world: World, empire: Empire) -> Members:
    enemies = sorted(empire.enemies) if empire.alive else []
    return {
        "letter": small_letter(empire),
        "id": EMPIRE_IDS[empire.identity],
        "personality": empire.personality.id,
        "alive": empire.alive,
        "planets": len(empire.planets),
        "techs": len(empire.techs),
        "power": empire_power(empire),
        "produced": empire.produced,
        "score": empire_score(empire),
        "offers_peace": has_offer(empire, world.player),
        "wars": [small_letter(world.empires[seat]) for seat in enemies],
    }


def _dump_planet(planet: Planet) -> Members:
    return {
        "number": planet.index + 1,
        "kind": planet.kind.id,
        "owner": small_letter(planet.owner) if planet.owner else None,
        "richness": _amounts(RESOURCE_IDS, planet.richness),
        "levels": _amounts(BUILDING_IDS, planet.levels),
        "room": planet_room(planet),
    }


def _dump_fleets(view: View, system: int) -> Members:
    if not view.sees_fleets(system):
        return {"fleets": None, "besieged": None}
    fleets = view.fleets_in(system)
    return {
        "fleets": {small_letter(empire): _amounts(SHIP_IDS, ships) for empire, ships in fleets},
        "besieged": [planet.index + 1 for planet in view.world.orbits[system] if planet.siege],
    }


def _dump_system(view: View, system: int) -> Members:
    place = view.world.galaxy.systems[system]
    return {
        "number": system + 1,
        "name": view.star_name(system),
        "column": place.column,
        "row": place.row,
        "lanes": [other + 1 for other in place.lanes],
        "planets": [_dump_planet(planet) for planet in view.world.orbits[system]],
        **_dump_fleets(view, system),
    }


def _dump_plans(world: World) -> Members:
    orders = [
        {
            "from": order.origin + 1,
            "destination": order.destination + 1,
            "ships": _amounts(SHIP_IDS, order.ships),
        }
        for order in world.player.orders
    ]
    queue = [
        {
            "planet": entry.planet.index + 1,
            "project": PROJECT_IDS[entry.project],
            "count": entry.count,
            "turns": entry.turns_left,
        }
        for entry in world.queue
        if entry.owner is world.player
    ]
    return {"orders": orders, "queue": queue}


def _dump_victory(world: World) -> Members | None:
    if world.victory is None:
        return None
    kind, winner, turn = world.victory
    return {"kind": VICTORY_IDS[kind], "winner": small_letter(world.empires[winner]), "turn": turn}


def show_dump(view: View) -> None:
    world = view.world
    seen = filter(view.sees_system, range(len(world.galaxy.systems)))
    members = {
        "seed": world.galaxy.seed,
        "turn": world.turn,
        "fog": FOG_IDS[world.journal.fog],
        "victory": _dump_victory(world),
        **_dump_player(world.player),
        **_dump_plans(world),
        **({"doctrine": world.doctrine.source} if world.doctrine else {}),
        "empires": [_dump_empire(world, empire) for empire in world.empires],
        "systems": [_dump_system(view, system) for system in seen],
    }
    view.screen.print_line(json.dumps(members, separators=(",", ":")))
