"""The selected ports side by side, each against C on the same games."""

from tools.bench.figures import Figure, Section, Setting
from tools.bench.measure import Timing, in_turns, require_agreement, turns_played
from tools.markdown import table

GAMES = 20_000
FEWER_GAMES = {"python": 500}
MAX_TIMES_C = {"java": 4, "csharp": 4, "js": 6, "python": 120}
TITLES = ["Port", "Games", "Seconds", "Scatter", "Games/s", "Turns/s", "Start-up, ms", "Peak, MiB"]
_STARTS_PER_REPEAT = 3


def side_by_side(setting: Setting) -> Section:
    names = list(dict.fromkeys(["c", *setting.ports]))
    # The timed table is a summary; each row of the CSV holds a checksum of the game's last state.
    _compare(setting, names, setting.games(200), 1, "--format=csv")
    versions = [setting.command(name, "--version") for name in names]
    starts = dict(zip(names, in_turns(versions, _STARTS_PER_REPEAT * setting.repeat), strict=True))
    groups: dict[int, list[str]] = {}
    for name in names:
        groups.setdefault(setting.games(FEWER_GAMES.get(name, GAMES)), []).append(name)
    rows, figures = [], []
    for games, group in groups.items():
        timings = _compare(setting, list(dict.fromkeys(["c", *group])), games, setting.repeat)
        turns = turns_played(setting.simulation("c", games))
        for name, timing in timings.items():
            ratio = timing.seconds / timings["c"].seconds
            rows.append([*row(name, games, turns, timing, starts[name]), f"{ratio:.2f}"])
            if limit := MAX_TIMES_C.get(name):
                measure = f"{name}, time against C for {games:,} games"
                figures.append(Figure(measure, ratio, "times", limit, caveat=setting.caveat))
    details = table([*TITLES, "Against C"], rows) + "\n\nEvery run gave the same bytes as C."
    return Section("Ports", details, figures)


def row(name: str, games: int, turns: int, timing: Timing, start: Timing) -> list[str]:
    return [
        name,
        f"{games:,}",
        f"{timing.seconds:.2f}",
        f"{timing.scatter:.0%}",
        f"{games / timing.seconds:,.0f}",
        f"{turns / timing.seconds:,.0f}",
        f"{1000 * start.seconds:.0f}",
        f"{timing.peak_kib / 1024:.1f}",
    ]


def _compare(
    setting: Setting, names: list[str], games: int, repeat: int, *flags: str
) -> dict[str, Timing]:
    commands = [setting.simulation(name, games, *flags) for name in names]
    timings = dict(zip(names, in_turns(commands, repeat), strict=True))
    require_agreement(timings, " ".join([f"--simulate={games}", "--seed=7", *flags]))
    return timings
