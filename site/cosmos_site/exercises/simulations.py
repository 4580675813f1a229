"""Exercises about games between AIs."""

import csv
import tempfile
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path

from cosmos_site.exercises.judging import (
    Exercise,
    NotYetError,
    UnusableError,
    cosmos,
    number,
    table,
)

PREDICTED_TECHS = 5
GRUDGE_SEED = 11
BALANCE_GAMES = 500
RARE_PERCENT = 10


def _traced_states(seed: int) -> Iterator[tuple[int, str, dict[str, str]]]:
    """The turn, the phase and the state after it, through one simulated game."""
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "trace")
        cosmos("--simulate=1", f"--seed={seed}", f"--trace={trace}", "--trace-state")
        lines = trace.read_text(encoding="utf-8").splitlines()
    blocks = [list(block) for _, block in groupby(lines, lambda line: "=" in line)]
    for (heading,), state in zip(blocks[::2], blocks[1::2], strict=True):
        _, turn, phase, *_ = heading.split()
        yield int(turn), phase, dict(line.split("=", 1) for line in state)


def _check_ai(*techs: str) -> str:
    known = [row["id"] for row in table("tech")]
    if unknown := [tech for tech in techs if tech not in known]:
        raise UnusableError(f"{unknown[0]!r} is no technology; they are: {', '.join(known)}")
    # In the first game of a simulation, a seat's personality is the row of the same index.
    seat = [row["id"] for row in table("personality")].index("scholar")
    projects = [state[f"empire.{seat}.researching"] for _, _, state in _traced_states(7)]
    chosen = [tech for tech in dict.fromkeys(projects) if tech != "-"]
    for place, (real, guess) in enumerate(zip(chosen, techs, strict=False), 1):
        if real != guess:
            raise NotYetError(f"its choice number {place} is not {guess}")
    return "a scholar in a real game chose just those"


def _grudges(state: dict[str, str]) -> int:
    lines = [value for key, value in state.items() if key.endswith(".grudge")]
    return sum(int(grudge) for line in lines for grudge in line.split(","))


def _first_resentment() -> tuple[int, str]:
    for (_, _, before), (turn, phase, after) in pairwise(_traced_states(GRUDGE_SEED)):
        if phase != "diplomacy" and _grudges(after) > _grudges(before):
            return turn, phase
    raise UnusableError(f"no listener raises a grudge in the game of seed {GRUDGE_SEED}")


def _check_turn(word: str, phase: str) -> str:
    turn = number("TURN", word, 1, 999)
    real_turn, real_phase = _first_resentment()
    if turn != real_turn:
        raise NotYetError(f"it is {'later' if real_turn > turn else 'earlier'} than that")
    if phase != real_phase:
        raise NotYetError(f"the turn is right, but the phase is not {phase!r}")
    return f"a listener first raises a grudge in turn {turn}, during {phase}"


def _conquests(systems: int) -> int:
    rows = cosmos(f"--simulate={BALANCE_GAMES}", f"--systems={systems}", "--format=csv")
    return sum(row["kind"] == "conquest" for row in csv.DictReader(rows.splitlines()))


def _check_balance(word: str) -> str:
    systems = number("SYSTEMS", word, 9, 200)
    rare = BALANCE_GAMES * RARE_PERCENT // 100
    smaller, asked = _conquests(systems - 1), _conquests(systems)
    found = f"conquests: {smaller} with {systems - 1} systems and {asked} with {systems}"
    if not smaller >= rare > asked:
        raise NotYetError(f"{found}; the line is at {rare}")
    return found


AI = Exercise(
    "ai",
    " ".join(["TECH"] * PREDICTED_TECHS),
    f"Without running a game, work out the first {PREDICTED_TECHS} technologies that a scholar "
    "researches, in order.",
    "Give each technology whose requirements are met the value `1000 * studies[branch] / cost`, "
    "rounded down. `studies` lists industry, military and science. A tie goes to the earlier row.",
    _check_ai,
)
TURN = Exercise(
    "turn",
    "TURN PHASE",
    f"In the game `cosmos --simulate=1 --seed={GRUDGE_SEED}`, in which turn and phase does a "
    "listener first raise a grudge? Those that rise in the phase `diplomacy` do not count.",
    "Add `--trace=FILE --trace-state`, and watch the lines with `grudge` in them. The nearest "
    "line above one that has no `=` names its turn and phase.",
    _check_turn,
)
BALANCE = Exercise(
    "balance",
    "SYSTEMS",
    "Find the size of galaxy at which conquest becomes rare: with that many systems, fewer than "
    f"{RARE_PERCENT}% of the games of `cosmos --simulate={BALANCE_GAMES} --systems=N` end by "
    "conquest, and with one system less they do not.",
    "Halve the range between a size where conquest is common and one where it is rare.",
    _check_balance,
)
