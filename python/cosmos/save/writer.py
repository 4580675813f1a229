"""A world as lines of `key=value`. Each writer yields its keys in the order of the format."""

from collections.abc import Iterable, Iterator

from cosmos.core.checksum import checksum
from cosmos.core.text import joined
from cosmos.rules.combat import Battle
from cosmos.rules.journal import Journal, Report
from cosmos.rules.limits import PLAYER, SHIP_IDS
from cosmos.rules.tables_generated import (
    BUILDING_IDS,
    EMPIRE_IDS,
    FOG_IDS,
    NEWS_IDS,
    TECH_IDS,
    VICTORY_IDS,
)
from cosmos.rules.world import Empire, World

HEADER = "format=COSMOS"
VERSION = "1"
NOTHING = "-"
NOBODY = -1
PROJECT_IDS = BUILDING_IDS + SHIP_IDS

Lines = Iterator[str]


def _listed(items: Iterable[object]) -> str:
    return joined(items) or NOTHING


def _write_planets(world: World) -> Lines:
    for planet in world.planets:
        owner = planet.owner.seat if planet.owner else NOBODY
        parts = (owner, *planet.levels, int(planet.siege), *planet.richness)
        yield f"planet.{planet.index}={joined(parts)}"


def _write_research(key: str, empire: Empire) -> Lines:
    project = NOTHING if empire.researching is None else TECH_IDS[empire.researching]
    yield f"{key}.researching={project}"
    yield f"{key}.techs={_listed(TECH_IDS[tech] for tech in sorted(empire.techs))}"


def _write_relations(key: str, world: World, empire: Empire) -> Lines:
    yield f"{key}.war={joined(int(other.seat in empire.wars) for other in world.empires)}"
    yield f"{key}.since={joined(empire.since)}"
    yield f"{key}.grudge={joined(empire.grudge)}"


def _write_orders(key: str, empire: Empire) -> Lines:
    orders = ((order.origin, order.to, order.destination, *order.ships) for order in empire.orders)
    yield f"{key}.orders={_listed(joined(order, ':') for order in orders)}"


def _write_empire(world: World, empire: Empire) -> Lines:
    key = f"empire.{empire.seat}"
    figures = (int(empire.alive), empire.progress, empire.produced, int(empire.flare))
    parts = (EMPIRE_IDS[empire.identity], empire.personality.id, *figures, *empire.resources)
    yield f"{key}={joined(parts)}"
    yield from _write_research(key, empire)
    yield from _write_relations(key, world, empire)
    yield from _write_orders(key, empire)


def _write_fleets(world: World) -> Lines:
    fleets = sorted(
        (system, empire.seat, post.ships)
        for empire in world.empires
        for system, post in empire.posts.items()
        if post.has_fleet
    )
    yield f"fleets={len(fleets)}"
    for index, (system, seat, ships) in enumerate(fleets):
        yield f"fleet.{index}={seat},{system},{joined(ships)}"


def _write_queue(world: World) -> Lines:
    yield f"queue={len(world.queue)}"
    for index, entry in enumerate(world.queue):
        project = PROJECT_IDS[entry.project]
        parts = (entry.owner.seat, entry.planet.index, project, entry.count, entry.turns_left)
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
        yield f"victory={VICTORY_IDS[ending.kind]},{ending.winner},{ending.turn}"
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
    yield from _write_planets(world)
    for empire in world.empires:
        yield from _write_empire(world, empire)
    yield from _write_fleets(world)
    yield from _write_queue(world)
    yield from _write_offers(world)
    yield from _write_records(world)
    if world.doctrine is not None:
        yield f"doctrine={world.doctrine.source}"


def _write_news(journal: Journal) -> Lines:
    yield f"fog={FOG_IDS[journal.fog]}"
    yield f"news={len(journal.news)}"
    for index, line in enumerate(journal.news):
        parts = (line.turn, NEWS_IDS[line.kind], line.hidden, *line.arguments)
        yield f"news.{index}={joined(parts)}"


def _write_moves(battle: Battle) -> Lines:
    for number, (opener, (ours, theirs)) in battle.numbered_exchanges():
        yield f"moves.{number}={joined(map(int, (opener, *ours, *theirs)))}"


def _write_report(report: Report | None) -> Lines:
    if report is None:
        yield f"report={NOTHING}"
        return
    enemy = NOBODY if report.enemy is None else report.enemy
    yield f"report={report.turn},{report.system},{enemy},{len(report.battle.forces) - 1}"
    for number, (ours, theirs) in enumerate(report.battle.forces):
        yield f"report.{number}={joined(ours + theirs)}"
    yield from _write_moves(report.battle)


def _as_text(*lines: str) -> str:
    return "\n".join((HEADER, f"version={VERSION}", *lines, ""))


def write_state(world: World) -> str:
    """What the rules can see: no language, fog mode or news."""
    return _as_text(*_write_world(world))


def write_save(world: World, summary: str) -> bytes:
    text = _as_text(
        f"summary={summary}",
        *_write_world(world),
        *_write_news(world.journal),
        *_write_report(world.journal.report),
    )
    return f"{text}checksum={checksum(text)}\n".encode()
