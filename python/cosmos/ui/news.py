"""Listens to the rules, and turns their facts into alerts and lines of news."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import get_args

from cosmos.rules import facts
from cosmos.rules.combat import Battle, battle_winner, count_units, units_lost
from cosmos.rules.journal import NewsLine, Report, argument_kinds
from cosmos.rules.limits import BUILDING_COUNT, PLAYER
from cosmos.rules.sight import sees_fleets, sees_system
from cosmos.rules.tables_generated import (
    BUILDING_IDS,
    ECONOMIC_GOAL,
    NEWS_IDS,
    NEWS_TABLE,
    RESOURCE_IDS,
    TECH_IDS,
    UNIT_IDS,
    Argument,
    Event,
    Fog,
    News,
    Sight,
)
from cosmos.rules.world import World
from cosmos.ui.names import View

_CATALOGUED = {
    Argument.TECH: ("tech", TECH_IDS),
    Argument.RESOURCE: ("resource", RESOURCE_IDS),
    Argument.BUILDING: ("building", BUILDING_IDS),
    Argument.UNIT: ("unit", UNIT_IDS),
}


def _concerns_player(fact: facts.Fact) -> bool:
    match fact:
        case facts.BattleFought() | facts.PlanetTaken() | facts.WarDeclared():
            return PLAYER in (fact.seat, fact.other)
        case facts.SiegeLaid():
            return fact.other == PLAYER
        case _:
            return isinstance(fact, facts.PeaceOffered)


def _subscribe_to_all(world: World, listener: Callable[[facts.Fact], None]) -> None:
    for kind in get_args(facts.Fact):
        world.bus.subscribe(kind, listener)


def subscribe_alerts(world: World, raise_alert: Callable[[], None]) -> None:
    _subscribe_to_all(world, lambda fact: raise_alert() if _concerns_player(fact) else None)


def _describe_argument(view: View, kind: Argument, value: int) -> str:
    match kind:
        case Argument.NUMBER:
            return str(value)
        case Argument.SEAT:
            return view.empire_name(view.world.empires[value])
        case Argument.SYSTEM:
            return view.system_name(value)
        case Argument.PLANET:
            return view.planet_name(view.world.planets[value])
        case _:
            section, ids = _CATALOGUED[kind]
            return view.screen.translate(f"{section}.{ids[value]}")


def _is_shown(view: View, line: NewsLine) -> bool:
    return not line.hidden >> view.world.journal.fog & 1


def _show_line(view: View, line: NewsLine) -> None:
    values = map(partial(_describe_argument, view), argument_kinds(line.kind), line.arguments)
    text = view.screen.translate(f"news.{NEWS_IDS[line.kind]}", *values)
    view.screen.print_prose(f"{line.turn}: {text}", indent=4)


def show_news(view: View) -> None:
    shown = [line for line in view.world.journal.news if _is_shown(view, line)]
    for line in shown:
        _show_line(view, line)
    if not shown:
        view.screen.say("history.no_news")


def _hiding_fogs(world: World, kind: News, arguments: tuple[int, ...]) -> int:
    """Worked out for every mode, since a save may be loaded under another."""
    sight = NEWS_TABLE[kind].sight
    if sight == Sight.PUBLIC:
        return 0
    named = dict(zip(argument_kinds(kind), arguments, strict=True))
    if Argument.SYSTEM in named:
        system = named[Argument.SYSTEM]
    else:
        system = world.planets[named[Argument.PLANET]].system
    sees = sees_system if sight == Sight.PLACE else sees_fleets
    return sum(1 << fog for fog in Fog if not sees(world, fog, system))


def _add_line(view: View, kind: News, *arguments: int) -> None:
    world = view.world
    line = NewsLine(world.turn, kind, _hiding_fogs(world, kind, arguments), arguments)
    world.journal.news.append(line)
    if _is_shown(view, line):
        _show_line(view, line)


def _keep_report(view: View, system: int, enemy: int | None, battle: Battle) -> None:
    view.world.journal.report = Report(view.world.turn, system, enemy, battle)
    if any(ours.overrun for _, (ours, _) in battle.exchanges or ()):
        _add_line(view, News.OVERRUN, system)


def _tell_own_battle(view: View, system: int, enemy: int, battle: Battle) -> None:
    _keep_report(view, system, enemy, battle)
    counts = [(count_units(ours), count_units(theirs)) for ours, theirs in battle.forces]
    _add_line(view, News.BATTLE_START, system, enemy, *counts[0])
    for number, (before, after) in enumerate(pairwise(counts), start=1):
        _add_line(view, News.BATTLE_ROUND, number, before[0] - after[0], before[1] - after[1])
    winner = battle_winner(battle)
    if winner is None:
        _add_line(view, News.BATTLE_DRAWN, *counts[-1])
    else:
        _add_line(view, News.BATTLE_LOST if winner else News.BATTLE_WON, counts[-1][winner])


def _tell_battle(view: View, fact: facts.BattleFought) -> None:
    seat, other, system, battle = fact
    if seat == PLAYER:
        _tell_own_battle(view, system, other, battle)
    else:
        losses, other_losses = units_lost(battle, 0), units_lost(battle, 1)
        _add_line(view, News.BATTLE, system, seat, losses, other, other_losses)


def _tell_pirates(view: View, seat: int, system: int, battle: Battle) -> None:
    if seat == PLAYER:
        _keep_report(view, system, None, battle)
    if battle_winner(battle) == 0:
        _add_line(view, News.PIRATES_BEATEN, seat, system)
    else:
        _add_line(view, News.PIRATES, system, seat)


def _tell_event(view: View, fact: facts.EventStruck) -> None:
    kind = News[fact.event.name]
    match fact:
        case facts.EventStruck(seat, Event.METEOR | Event.VEIN, int(planet), amount):
            _add_line(view, kind, planet, seat, amount)
        case facts.EventStruck(seat, Event.PIRATES, int(planet), battle=Battle() as battle):
            _tell_pirates(view, seat, view.world.planets[planet].system, battle)
        case facts.EventStruck(seat, Event.BREAKTHROUGH, amount=amount):
            _add_line(view, kind, seat, amount)
        case facts.EventStruck(seat, Event.UNREST, int(planet)):
            _add_line(view, kind, planet, seat)
        case facts.EventStruck(seat, Event.DERELICT, int(planet)):
            _add_line(view, kind, seat, view.world.planets[planet].system)
        case _:
            _add_line(view, kind, fact.seat)


def _tell_own_progress(view: View, fact: facts.TechLearned | facts.Built) -> None:
    if fact.seat != PLAYER:
        return
    if isinstance(fact, facts.TechLearned):
        _add_line(view, News.TECH, fact.tech)
    elif fact.project < BUILDING_COUNT:
        _add_line(view, News.BUILT, fact.planet, fact.project, fact.amount)
    else:
        _add_line(view, News.LAUNCHED, fact.planet, fact.project - BUILDING_COUNT, fact.amount)


def _tell_warning(view: View, fact: facts.VictoryNears) -> None:
    if fact.by_science:
        _add_line(view, News.STARGATE, fact.seat)
    else:
        produced = view.world.empires[fact.seat].produced
        _add_line(view, News.RICHES, fact.seat, produced, ECONOMIC_GOAL)


# For these, the fields of the fact are the arguments of the line.
_PLAIN_NEWS: dict[type, News] = {
    facts.ColonyFounded: News.COLONY,
    facts.WarDeclared: News.WAR,
    facts.PeaceMade: News.PEACE,
    facts.PeaceOffered: News.OFFER,
    facts.Eliminated: News.ELIMINATED,
}


def _tell(view: View, fact: facts.Fact) -> None:
    match fact:
        case facts.BattleFought():
            _tell_battle(view, fact)
        case facts.EventStruck():
            _tell_event(view, fact)
        case facts.TechLearned() | facts.Built():
            _tell_own_progress(view, fact)
        case facts.VictoryNears():
            _tell_warning(view, fact)
        case facts.SiegeLaid(seat, owner, planet):
            _add_line(view, News.SIEGE, seat, planet, owner)
        case facts.PlanetTaken(seat, loser, planet):
            _add_line(view, News.CONQUEST, seat, planet, loser)
        case _:
            _add_line(view, _PLAIN_NEWS[type(fact)], *fact)


def subscribe_news(view: View) -> None:
    _subscribe_to_all(view.world, partial(_tell, view))
