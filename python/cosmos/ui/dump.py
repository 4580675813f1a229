"""What the player knows, as one line of JSON for programs that play."""

import json

from cosmos.core.ids import id_of, ids_of, label_amounts
from cosmos.rules.diplomacy import has_offer
from cosmos.rules.economy import income
from cosmos.rules.forecast import known_room
from cosmos.rules.holdings import empire_power
from cosmos.rules.limits import SHIP_KINDS
from cosmos.rules.sight import known_levels
from cosmos.rules.tables_generated import Building, Resource
from cosmos.rules.tech import science_income
from cosmos.rules.victory import empire_score
from cosmos.rules.world import Empire, Planet, World
from cosmos.ui.names import View, small_letter
from cosmos.ui.screen import Screen

Members = dict[str, object]


def _dump_player(world: World) -> Members:
    player = world.player
    return {
        "resources": label_amounts(Resource, player.resources),
        "income": label_amounts(Resource, income(player)),
        "science": science_income(world, player),
        "progress": player.progress,
        "researching": id_of(player.researching),
        "techs": ids_of(player.techs),
    }


def _dump_empire(world: World, empire: Empire) -> Members:
    enemies = [other for other in world.living if empire.alive and other in empire.enemies]
    return {
        "letter": small_letter(empire),
        "id": empire.identity.id,
        "personality": empire.personality.id,
        "alive": empire.alive,
        "planets": len(empire.planets),
        "techs": len(empire.techs),
        "power": empire_power(world, empire),
        "produced": empire.produced,
        "score": empire_score(world, empire),
        "offers_peace": has_offer(empire, world.player),
        "wars": [small_letter(enemy) for enemy in enemies],
    }


def _dump_planet(view: View, planet: Planet) -> Members:
    return {
        "number": planet.index + 1,
        "kind": planet.kind.id,
        "owner": small_letter(planet.owner) if planet.owner else None,
        "richness": label_amounts(Resource, planet.richness),
        "levels": label_amounts(Building, known_levels(view.world, view.fog, planet)),
        "room": known_room(view.world, view.fog, planet),
    }


def _dump_fleets(view: View, system: int) -> Members:
    if not view.sees_fleets(system):
        return {"fleets": None, "besieged": None}
    fleets = view.fleets_in(system)
    return {
        "fleets": {
            small_letter(empire): label_amounts(SHIP_KINDS, ships) for empire, ships in fleets
        },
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
        "planets": [_dump_planet(view, planet) for planet in view.world.orbits[system]],
        **_dump_fleets(view, system),
    }


def _dump_plans(world: World) -> Members:
    orders = [
        {
            "from": order.origin + 1,
            "destination": order.destination + 1,
            "ships": label_amounts(SHIP_KINDS, order.ships),
        }
        for order in world.player.orders
    ]
    queue = [
        {
            "planet": entry.planet.index + 1,
            "project": entry.project.id,
            "count": entry.count,
            "turns": entry.turns_left,
        }
        for entry in world.queue
        if entry.owner is world.player
    ]
    plans: Members = {"orders": orders, "queue": queue}
    if world.edition.standing_orders:
        plans["research_goal"] = id_of(world.research_goal)
        plans["rally"] = None if world.rally is None else world.rally + 1
    return plans


def _dump_rules(world: World) -> Members:
    if not world.edition.skilled_rivals:
        return {}
    return {
        "edition": world.edition.number,
        "difficulty": world.difficulty.id,
        "goal": world.goals.economy,
    }


def dump_victory(world: World) -> Members | None:
    if world.victory is None:
        return None
    kind, winner, turn = world.victory
    return {"kind": kind.id, "winner": small_letter(winner), "turn": turn}


def dump_world(view: View) -> Members:
    world = view.world
    return {
        "seed": world.galaxy.seed,
        "turn": world.turn,
        "fog": view.fog.id,
        **_dump_rules(world),
        "victory": dump_victory(world),
        **_dump_player(world),
        **_dump_plans(world),
        **({"doctrine": world.doctrine.source} if world.doctrine else {}),
        "empires": [_dump_empire(world, empire) for empire in world.empires],
        "systems": [_dump_system(view, system) for system in view.seen_systems()],
    }


def print_json(screen: Screen, members: Members) -> None:
    screen.print_line(json.dumps(members, separators=(",", ":")))


def show_dump(view: View) -> None:
    print_json(view.screen, dump_world(view))
