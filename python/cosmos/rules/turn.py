"""A turn, as the list of its ten phases. Start reading here.

Invariant: the phases always run in this order, and within a phase the seats act in theirs.
Specification: docs/spec/rules.md, "A turn".
"""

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
from cosmos.rules.world import World

# Told after each phase, with the turn that the phase belongs to.
Observer = Callable[[World, int, Phase], None]


def _run_upkeep(world: World) -> None:
    world.turn += 1
    age_relations(world)


_AI_PHASES = {Phase.DIPLOMACY: conduct_diplomacy, Phase.ORDERS: give_orders}
_WORLD_PHASES = {
    Phase.MOVEMENT: move_fleets,
    Phase.BATTLES: resolve_battles,
    Phase.CONQUEST: resolve_conquest,
    Phase.PRODUCTION: run_production,
    Phase.QUEUE: advance_queue,
    Phase.EVENT: run_event,
    Phase.VICTORY: check_victory,
    Phase.UPKEEP: _run_upkeep,
}


def play_turn(world: World, observer: Observer | None = None, *, autopilot: bool = False) -> None:
    """With `autopilot` the AI acts for the human too."""
    turn = world.turn
    ais = world.rivals if world.has_human and not autopilot else world.living
    for phase, decide in _AI_PHASES.items():
        for empire in ais:
            decide(world, empire)
        if observer:
            observer(world, turn, phase)
    for phase, run in _WORLD_PHASES.items():
        run(world)
        if observer:
            observer(world, turn, phase)
