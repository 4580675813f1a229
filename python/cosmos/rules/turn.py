"""A turn is its ten phases, in order."""

from collections.abc import Callable

from cosmos.rules.ai import give_orders
from cosmos.rules.battle import resolve_battles
from cosmos.rules.conquest import resolve_conquest
from cosmos.rules.diplomacy import age_relations, conduct_diplomacy
from cosmos.rules.economy import advance_queue, run_production
from cosmos.rules.events import run_event
from cosmos.rules.movement import move_fleets
from cosmos.rules.tables_generated import Phase
from cosmos.rules.victory import check_victory
from cosmos.rules.world import Empire, World

# Told after each phase, with the turn that the phase belongs to.
Observer = Callable[[World, int, Phase], None]


def _run_diplomacy(world: World, ai_seats: list[Empire]) -> None:
    for empire in ai_seats:
        conduct_diplomacy(world, empire)


def _run_orders(world: World, ai_seats: list[Empire]) -> None:
    for empire in ai_seats:
        give_orders(world, empire)


def _run_upkeep(world: World) -> None:
    world.turn += 1
    age_relations(world)


def _end_phase(world: World, observer: Observer | None, turn: int, phase: Phase) -> None:
    if observer is not None:
        observer(world, turn, phase)


_AI_PHASES = ((Phase.DIPLOMACY, _run_diplomacy), (Phase.ORDERS, _run_orders))
_WORLD_PHASES = (
    (Phase.MOVEMENT, move_fleets),
    (Phase.BATTLES, resolve_battles),
    (Phase.CONQUEST, resolve_conquest),
    (Phase.PRODUCTION, run_production),
    (Phase.QUEUE, advance_queue),
    (Phase.EVENT, run_event),
    (Phase.VICTORY, check_victory),
    (Phase.UPKEEP, _run_upkeep),
)


def play_turn(world: World, observer: Observer | None = None, *, autopilot: bool = False) -> None:
    """With `autopilot` the AI acts for the human too."""
    turn = world.turn
    ai_seats = world.living
    if world.has_human and not autopilot:
        ai_seats = [empire for empire in ai_seats if empire is not world.player]
    for phase, decide in _AI_PHASES:
        decide(world, ai_seats)
        _end_phase(world, observer, turn, phase)
    for phase, run in _WORLD_PHASES:
        run(world)
        _end_phase(world, observer, turn, phase)
