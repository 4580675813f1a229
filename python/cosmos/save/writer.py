"""A world as lines of `key=value`. Each writer yields its keys in the order of the format."""

from collections.abc import Iterable, Iterator

from cosmos.core.checksum import checksum
from cosmos.core.ids import ids_of
from cosmos.core.text import joined
from cosmos.rules.combat import Battle, Move
from cosmos.rules.edition import Edition, format_version
from cosmos.rules.limits import PLAYER
from cosmos.rules.sight import remembers_planets
from cosmos.rules.tactics import tactic_number
from cosmos.rules.world import Empire, World
from cosmos.save.document import HEADER, NOBODY, NOTHING
from cosmos.save.journal import Journal, Report

Lines = Iterator[str]


def _listed(items: Iterable[object]) -> str:
    return joined(items) or NOTHING


def _write_planets(world: World) -> Lines:
    for planet in world.planets:
        owner = planet.owner.seat if planet.owner else NOBODY
        parts = (owner, *planet.levels, int(planet.siege), *planet.richness)
        yield f"planet.{planet.index}={joined(parts)}"


def _write_research(key: str, empire: Empire) -> Lines:
    project = NOTHING if empire.researching is None else empire.researching.id
    yield f"{key}.researching={project}"
    yield f"{key}.techs={_listed(ids_of(empire.techs))}"


def _write_relations(key: str, world: World, empire: Empire) -> Lines:
    yield f"{key}.war={joined(int(other in empire.wars) for other in world.empires)}"
    yield f"{key}.since={joined(empire.since)}"
    yield f"{key}.grudge={joined(empire.grudge)}"
    if world.edition.skilled_rivals:
        yield f"{key}.wary={joined(empire.wary_until)}"


def _write_orders(key: str, empire: Empire) -> Lines:
    orders = ((order.origin, order.to, order.destination, *order.ships) for order in empire.orders)
    yield f"{key}.orders={_listed(joined(order, ':') for order in orders)}"


def _write_empire(world: World, empire: Empire) -> Lines:
    key = f"empire.{empire.seat}"
    figures = (int(empire.alive), empire.progress, empire.produced, int(empire.flare))
    parts = (empire.identity.id, empire.personality.id, *figures, *empire.resources)
    yield f"{key}={joined(parts)}"
    yield from _write_research(key, empire)
    yield from _write_relations(key, world, empire)
    yield from _write_orders(key, empire)


def _write_fleets(world: World) -> Lines:
    fleets = sorted(
        (system, empire.seat, presence.ships)
        for empire in world.empires
        for system, presence in empire.presences.items()
        if presence.has_fleet
    )
    yield f"fleets={len(fleets)}"
    for index, (system, seat, ships) in enumerate(fleets):
        yield f"fleet.{index}={seat},{system},{joined(ships)}"


def _write_queue(world: World) -> Lines:
    yield f"queue={len(world.queue)}"
    for index, entry in enumerate(world.queue):
        parts = (
            entry.owner.seat,
            entry.planet.index,
            entry.project.id,
            entry.count,
            entry.turns_left,
        )
        yield f"queue.{index}={joined(parts)}"


def _write_offers(world: World) -> Lines:
    offers = (
        f"{empire.seat}:{PLAYER}:{empire.offer_turn}"
        for empire in world.empires
        if empire.offer_turn is not None
    )
    yield f"offers={_listed(offers)}"


def _write_records(world: World) -> Lines:
    yield f"stats={joined(world.stats.values())}"
    if ending := world.victory:
        yield f"victory={ending.kind.id},{ending.winner.seat},{ending.turn}"
    else:
        yield f"victory={NOTHING}"
    systems = range(len(world.galaxy.systems))
    yield f"explored={joined(int(system in world.explored) for system in systems)}"
    for seat in range(len(world.empires)):
        yield f"history.{seat}={_listed(scores[seat] for scores in world.history)}"


def _write_world(world: World) -> Lines:
    yield f"seed={world.galaxy.seed}"
    yield f"rng={world.dice.state}"
    yield f"turn={world.turn}"
    yield f"systems={len(world.galaxy.systems)}"
    yield f"planets={len(world.planets)}"
    yield f"empires={len(world.empires)}"
    if world.edition.skilled_rivals:
        yield f"difficulty={world.difficulty.id}"
    yield from _write_planets(world)
    for empire in world.empires:
        yield from _write_empire(world, empire)
    yield from _write_fleets(world)
    yield from _write_queue(world)
    yield from _write_offers(world)
    yield from _write_records(world)
    if world.edition.standing_orders:
        yield f"goal={NOTHING if world.research_goal is None else world.research_goal.id}"
        yield f"rally={NOBODY if world.rally is None else world.rally}"
    if remembers_planets(world):
        yield f"seen={joined(joined(planet.seen_levels, ':') for planet in world.planets)}"
    if world.doctrine is not None:
        yield f"doctrine={world.doctrine.source}"


def _write_news(journal: Journal) -> Lines:
    yield f"fog={journal.fog.id}"
    yield f"news={len(journal.news)}"
    for index, line in enumerate(journal.news):
        parts = (line.turn, line.kind.id, sum(1 << fog for fog in line.hidden), *line.arguments)
        yield f"news.{index}={joined(parts)}"


def _describe_move(move: Move) -> str:
    return joined((tactic_number(move), move.roll, int(move.special), move.overrun or 0))


def _write_moves(battle: Battle) -> Lines:
    for number, (opener, moves) in enumerate(battle.exchanges, start=1):
        yield f"moves.{number}={opener},{joined(map(_describe_move, moves))}"


def _write_report(report: Report | None) -> Lines:
    if report is None:
        yield f"report={NOTHING}"
        return
    enemy = NOBODY if report.enemy is None else report.enemy
    yield f"report={report.turn},{report.system},{enemy},{len(report.battle.forces) - 1}"
    for number, (ours, theirs) in enumerate(report.battle.forces):
        yield f"report.{number}={joined(ours + theirs)}"
    yield from _write_moves(report.battle)


def _as_text(edition: Edition, *lines: str) -> str:
    version = format_version(edition)
    named = [f"edition={edition.number}"] if version > 1 else []
    return "\n".join((HEADER, f"version={version}", *named, *lines, ""))


def write_state(world: World) -> str:
    """The save without its summary, the journal and the checksum."""
    return _as_text(world.edition, *_write_world(world))


def write_save(world: World, journal: Journal, summary: str) -> bytes:
    text = _as_text(
        world.edition,
        f"summary={summary}",
        *_write_world(world),
        *_write_news(journal),
        *_write_report(journal.report),
    )
    return f"{text}checksum={checksum(text)}\n".encode()
