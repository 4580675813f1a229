"""The listener that turns published facts into lines of news."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from operator import sub
from typing import assert_never

from cosmos.rules.combat import Battle, battle_winner, count_units
from cosmos.rules.facts import (
    FACT_CLASSES,
    BattleFought,
    Built,
    ColonyFounded,
    Eliminated,
    EventStruck,
    Fact,
    PeaceMade,
    PeaceOffered,
    PlanetTaken,
    SiegeLaid,
    TechLearned,
    VictoryNears,
    WarDeclared,
)
from cosmos.rules.limits import PLAYER
from cosmos.rules.sight import sees_fleets, sees_system
from cosmos.rules.tables_generated import (
    NEWS_TABLE,
    Argument,
    Building,
    FactKind,
    Fog,
    News,
    Resource,
    Sight,
    Tech,
    Unit,
    Victory,
)
from cosmos.rules.world import World
from cosmos.save.journal import Journal, NewsLine, Report
from cosmos.ui.names import View

NAMED_ARGUMENTS: Mapping[Argument, type[Tech | Resource | Building | Unit]] = {
    Argument.TECH: Tech,
    Argument.RESOURCE: Resource,
    Argument.BUILDING: Building,
    Argument.UNIT: Unit,
}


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
            return view.name_of(NAMED_ARGUMENTS[kind](value))


def _show_line(view: View, line: NewsLine) -> None:
    values = map(partial(_describe_argument, view), NEWS_TABLE[line.kind].arguments, line.arguments)
    text = view.screen.translate(f"news.{line.kind.id}", *values)
    view.screen.print_prose(f"{line.turn}: {text}", indent=4)


def show_news(view: View, journal: Journal) -> None:
    shown = [line for line in journal.news if view.fog not in line.hidden]
    for line in shown:
        _show_line(view, line)
    if not shown:
        view.screen.say("history.no_news")


def _hiding_fogs(world: World, kind: News, arguments: Sequence[int]) -> frozenset[Fog]:
    """Worked out for every mode, since a save may be opened in any."""
    row = NEWS_TABLE[kind]
    if row.sight is Sight.PUBLIC:
        return frozenset()
    named = dict(zip(row.arguments, arguments, strict=True))
    if Argument.SYSTEM in named:
        system = named[Argument.SYSTEM]
    else:
        system = world.planets[named[Argument.PLANET]].system
    sees = sees_system if row.sight is Sight.PLACE else sees_fleets
    return frozenset(fog for fog in Fog if not sees(world, fog, system))


class Reporter:
    """Hears a world's facts, writes them into the journal as news, and shows each new line."""

    def __init__(self, view: View, journal: Journal, on_shown: Callable[[NewsLine], None]) -> None:
        self._on_shown = on_shown
        self._view = view
        self._world = view.world
        self._journal = journal

    def subscribe(self) -> None:
        for kind in FactKind:
            self._world.bus.subscribe(FACT_CLASSES[kind], self._tell)

    def _add(self, kind: News, *arguments: int) -> None:
        hidden = _hiding_fogs(self._world, kind, arguments)
        line = NewsLine(self._world.turn, kind, hidden, arguments)
        self._journal.news.append(line)
        if self._view.fog not in hidden:
            _show_line(self._view, line)
            self._on_shown(line)

    def _tell(self, fact: Fact) -> None:  # noqa: C901 (a case for each fact)
        seat = fact.empire.seat
        match fact:
            case Built() | TechLearned():
                if seat == PLAYER:
                    self._tell_progress(fact)
            case BattleFought():
                self._tell_battle(fact)
            case EventStruck():
                self._tell_event(fact)
            case ColonyFounded():
                self._add(News.COLONY, seat, fact.planet.index)
            case WarDeclared():
                self._add(News.WAR, seat, fact.other.seat)
            case PeaceMade():
                self._add(News.PEACE, seat, fact.other.seat)
            case PeaceOffered():
                self._add(News.OFFER, seat)
            case SiegeLaid():
                self._add(News.SIEGE, seat, fact.planet.index, fact.other.seat)
            case PlanetTaken():
                self._add(News.CONQUEST, seat, fact.planet.index, fact.other.seat)
            case Eliminated():
                self._add(News.ELIMINATED, seat)
            case VictoryNears():
                self._tell_warning(fact)
            case _:
                assert_never(fact)

    def _tell_progress(self, fact: Built | TechLearned) -> None:
        if isinstance(fact, TechLearned):
            self._add(News.TECH, fact.tech)
        else:
            kind = News.BUILT if isinstance(fact.project, Building) else News.LAUNCHED
            self._add(kind, fact.planet.index, fact.project, fact.amount)

    def _tell_warning(self, fact: VictoryNears) -> None:
        empire = fact.empire
        if fact.kind is Victory.SCIENCE:
            self._add(News.STARGATE, empire.seat)
        else:
            self._add(News.RICHES, empire.seat, empire.produced, self._world.goals.economy)

    def _keep_report(self, system: int, enemy: int | None, battle: Battle) -> None:
        self._journal.report = Report(self._world.turn, system, enemy, battle)
        if any(exchange.moves[0].overrun for exchange in battle.exchanges):
            self._add(News.OVERRUN, system)

    def _tell_battle(self, fact: BattleFought) -> None:
        empire, other, system, battle = fact
        if empire is not self._world.player:
            losses, other_losses = battle.units_lost(0), battle.units_lost(1)
            self._add(News.BATTLE, system, empire.seat, losses, other.seat, other_losses)
            return
        self._keep_report(system, other.seat, battle)
        counts = [(count_units(ours), count_units(theirs)) for ours, theirs in battle.forces]
        self._add(News.BATTLE_START, system, other.seat, *counts[0])
        for number, (before, after) in enumerate(pairwise(counts), start=1):
            self._add(News.BATTLE_ROUND, number, *map(sub, before, after))
        winner = battle_winner(battle)
        if winner is None:
            self._add(News.BATTLE_DRAWN, *counts[-1])
        else:
            self._add(News.BATTLE_WON if winner == 0 else News.BATTLE_LOST, counts[-1][winner])

    def _tell_event(self, fact: EventStruck) -> None:
        """The line's row says what it names, and each of those has its place in the fact."""
        empire, event, planet, amount, battle = fact
        kind = self._world.edition.events[event].news
        values = {Argument.SEAT: empire.seat, Argument.NUMBER: amount, Argument.RESOURCE: amount}
        if planet:
            values |= {Argument.PLANET: planet.index, Argument.SYSTEM: planet.system}
        if battle:
            if empire is self._world.player:
                self._keep_report(values[Argument.SYSTEM], None, battle)
            kind = News.PIRATES_BEATEN if battle_winner(battle) == 0 else News.PIRATES
        self._add(kind, *(values[argument] for argument in NEWS_TABLE[kind].arguments))
