"""What the page "One turn" says about each phase, and whose code it shows."""

import re
from dataclasses import dataclass

from conform_cosmos.sources import Function
from cosmos_site.errors import BuildError
from cosmos_site.listings import Library


@dataclass(frozen=True)
class Step:
    name: str
    title: str
    functions: str
    words: str


_START = Step(
    "start",
    "The turn",
    "turn.play_turn",
    "A turn is one function that calls the phases in a fixed order. Dashed lines on the map are "
    "orders that fleets still carry.",
)

_MOVEMENT = [
    Step(
        "depart",
        "Fleets leave",
        "movement.move_fleets movement.depart",
        "The first half of movement takes every ordered ship off the map. Nothing lands yet, so no "
        "ship can be picked up by a second order.",
    ),
    Step(
        "arrive",
        "Fleets arrive",
        "movement.move_fleets movement.arrive",
        "The second half puts them down one lane on. Fleets that pass on a lane never meet, and "
        "those with further to go keep their order.",
    ),
]

_OTHERS = [
    Step(
        "diplomacy",
        "Diplomacy",
        "diplomacy.conduct_diplomacy diplomacy.wishes_war",
        "Seat by seat, each AI weighs peace with its enemies and rolls for war on its neighbours.",
    ),
    Step(
        "orders",
        "Orders",
        "ai.give_orders ai.spend",
        "Each AI picks research, and in a council turn it spends and commands its fleets, through "
        "the same actions that a player's commands call.",
    ),
    Step(
        "battles",
        "Battles",
        "battle.resolve_battles battle.resolve_battle",
        "Wherever two enemies both have ships or forts, they fight. The battle is published, and "
        "knows nothing of who listens.",
    ),
    Step(
        "conquest",
        "Conquest",
        "conquest.resolve_conquest conquest.press_siege",
        "An undefended planet with an enemy overhead comes under siege. On the second turn in a "
        "row it changes hands.",
    ),
    Step(
        "production",
        "Production",
        "economy.run_production economy.collect_income",
        "Planets yield resources and science, except under siege. Research that is paid for "
        "is finished.",
    ),
    Step(
        "queue",
        "Queue",
        "economy.advance_queue economy.complete_construction",
        "Buildings and ships come one turn nearer. This follows production, so a new mine first "
        "yields next turn.",
    ),
    Step(
        "event",
        "Event",
        "events.run_event events.choose_event",
        "The dice decide whether something befalls an empire, which one, and what.",
    ),
    Step(
        "victory",
        "Victory",
        "victory.check_victory victory.judge",
        "Scores are recorded, and the endings are tried in order.",
    ),
    Step(
        "upkeep",
        "Upkeep",
        "diplomacy.age_relations",
        "The turn's number goes up, grudges fade and old offers of peace lapse.",
    ),
]


def steps_of(phases: list[str]) -> list[Step]:
    by_phase = {"movement": _MOVEMENT} | {step.name: [step] for step in _OTHERS}
    if unknown := [phase for phase in phases if phase not in by_phase]:
        raise BuildError(f"site/cosmos_site/steps.py does not describe {', '.join(unknown)}")
    return [_START, *(step for phase in phases for step in by_phase[phase])]


def subscribers(library: Library) -> dict[str, dict[str, Function]]:
    """By the name that the running port reports: the function that subscribes, in each port."""
    subscribing = [
        function
        for function in library.functions()
        if function.room != "core" and re.search(r"(?i)[. ]subscribe\(", function.code)
    ]
    return {
        named.name: {
            language.port: _subscriber_of(named, language.port, subscribing)
            for language in library.languages
        }
        for named in subscribing
        if named.port == "js" and named.name.startswith("subscribe")
    }


def _subscriber_of(named: Function, port: str, subscribing: list[Function]) -> Function:
    """A port may name it otherwise, or subscribe in a constructor, so its topic is looked for."""
    topic = named.key.removeprefix("subscribe").removesuffix("s")
    own = [function for function in subscribing if function.port == port]
    for place in ("key", "unit", "code"):
        for function in own:
            if topic in getattr(function, place).lower():
                return function
    raise BuildError(f"no function of {port} subscribes what {named.name} does")
