"""Exercises in which the learner builds or mends a whole program."""

import csv

from cosmos_site.exercises.judging import (
    ROOT,
    Exercise,
    NotYetError,
    cosmos,
    number,
    run,
    words_of,
)

GAMES = 200
SCIENCE_PERCENT = 60
TIE_WINNER = "Orion wins"


def _check_editions(command: str, word: str) -> str:
    edition, program = number("EDITION", word, 1, 9999), words_of(command)
    options = [f"--simulate={GAMES}", "--format=csv"]
    if run([*program, *options]) != cosmos(*options):
        raise NotYetError("your program plays edition 1 differently, so old saves would break")
    rows = csv.DictReader(run([*program, *options, f"--edition={edition}"]).splitlines())
    science = sum(row["kind"] == "science" for row in rows)
    found = f"science ends {science} of {GAMES} games in edition {edition}"
    if science < (needed := GAMES * SCIENCE_PERCENT // 100):
        raise NotYetError(f"{found}, and must end {needed}")
    return f"{found}, and edition 1 is as it was"


def _check_determinism(command: str) -> str:
    program = words_of(command)
    printed = run(program).strip()
    shake = [str(ROOT / "build/bin/conform"), "shake", "--seed=1", "--rounds=6"]
    report = run([*shake, "--vary=hash-seed", "--", *program], statuses=(0, 1))
    if findings := [line[4:] for line in report.splitlines() if line.startswith("=== ")]:
        raise NotYetError(f"`conform shake` reports {findings[0]}")
    if printed != TIE_WINNER:
        raise NotYetError(f"it prints {printed!r}, but a tie must go to the earlier seat")
    return f"it prints {TIE_WINNER!r} under every hash seed that was tried"


EDITIONS = Exercise(
    "editions",
    "'COMMAND' EDITION",
    f"Make an edition in which science ends at least {SCIENCE_PERCENT}% of the games of "
    f"`--simulate={GAMES}`, and leave edition 1 as it is. Give your program and the edition's "
    "number, such as `my-game/c/build/cosmos 8`.",
    "Write `my-game/data/editions/8.toml`, then generate and build as above. The table "
    "`[tables.tech.stargate]` takes a `cost`, and so do the technologies that lead to it.",
    _check_editions,
)
DETERMINISM = Exercise(
    "determinism",
    "'COMMAND'",
    "Mend your copy of `tie.py` or `Tie.java`, so that a tie always goes to the earlier seat, in "
    "the order Terran, Orion, Lyra, Vega. Give the command that runs it: `'python3 tie.py'` or, "
    "after `javac Tie.java`, `'java Tie'`.",
    "Keep the set, but only ask it whether an empire is in it. Walk something that has an order.",
    _check_determinism,
)
