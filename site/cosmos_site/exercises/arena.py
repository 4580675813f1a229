"""The exercise that the arena judges."""

from cosmos_site.exercises.judging import ROOT, Exercise, NotYetError, cosmos, read_text, run

RIVAL = "data/doctrines/analyst.doctrine"
SEED = 7
FIGHTS = 2000
GOAL_PERCENT = 55


def _diagnose(path: str) -> str:
    """The cause and the line of each kind of failed round, as the page's arena gives them."""
    script = [str(ROOT / ".tools/bin/node"), str(ROOT / "site/exercises/diagnose.js")]
    lines = run([*script, path, str(ROOT / RIVAL), str(SEED), str(FIGHTS)]).splitlines()
    return "".join(f"\n{line}" for line in lines)


def _check_doctrines(path: str) -> str:
    read_text(path)  # A file that cannot be read is no wrong answer.
    report = cosmos("--arena", path, str(ROOT / RIVAL), f"--games={FIGHTS}", f"--seed={SEED}")
    (wins,) = (int(line.split()[1]) for line in report.splitlines() if line.startswith("A  "))
    needed = FIGHTS * GOAL_PERCENT // 100
    faults = _diagnose(path)
    if wins < needed:
        raise NotYetError(f"it wins {wins} of {FIGHTS} fights, and needs {needed}{faults}")
    return f"it wins {wins} of {FIGHTS} fights{faults}"


DOCTRINES = Exercise(
    "doctrines",
    "FILE",
    f"Write a doctrine that wins at least {GOAL_PERCENT}% of {FIGHTS} fights against `{RIVAL}`. "
    f"Work on it in the arena above, with seed {SEED}, and then copy it into a file.",
    "The analyst is predictable: its choice follows from *your* fleet, which you can count as "
    "well as it can. Work out what it will do, and foil that.",
    _check_doctrines,
)
