"""The exercise that the arena judges."""

from cosmos_site.exercises.judging import ROOT, Exercise, NotYetError, cosmos, read_text

RIVAL = "data/doctrines/analyst.doctrine"
FIGHTS = 2000
GOAL_PERCENT = 55


def _check_doctrines(path: str) -> str:
    read_text(path)  # A file that cannot be read is no wrong answer.
    report = cosmos("--arena", path, str(ROOT / RIVAL), f"--games={FIGHTS}")
    (wins,) = (int(line.split()[1]) for line in report.splitlines() if line.startswith("A  "))
    needed = FIGHTS * GOAL_PERCENT // 100
    if wins < needed:
        raise NotYetError(f"it wins {wins} of {FIGHTS} fights, and needs {needed}")
    return f"it wins {wins} of {FIGHTS} fights"


DOCTRINES = Exercise(
    "doctrines",
    "FILE",
    f"Write a doctrine that wins at least {GOAL_PERCENT}% of {FIGHTS} fights against `{RIVAL}`. "
    "Work on it in the arena above, with seed 7, and then copy it into a file.",
    "The analyst is predictable: its choice follows from *your* fleet, which you can count as "
    "well as it can. Work out what it will do, and foil that.",
    _check_doctrines,
)
