"""The parts that measure the C reference alone."""

from conform.options import processor_count
from tools.bench.figures import Figure, Section, Setting
from tools.bench.measure import in_turns, instructions, require_agreement, turns_played
from tools.markdown import table

# Where the libraries land moves the resident size by dozens of pages from run to run.
PEAK_NOISE_KIB = 256


def instructions_per_turn(setting: Setting) -> Section:
    command = setting.simulation("c", 200)
    count, turns = instructions(command), turns_played(command)
    limit = 10_500 if setting.edition == 1 else 20_000
    return Section(
        "Instructions",
        f"`--simulate=200 --seed=7` plays {turns:,} turns in {count:,} instructions.",
        [Figure("C, instructions per turn", count / turns, "", limit, decimals=0)],
    )


def jobs(setting: Setting) -> Section:
    games = setting.games(50_000)
    commands = {f"`--jobs={n}`": setting.simulation("c", games, f"--jobs={n}") for n in (1, 2)}
    timings = dict(zip(commands, in_turns(list(commands.values()), setting.repeat), strict=True))
    require_agreement(timings, f"{games:,} games")
    one, two = (timing.seconds for timing in timings.values())
    rows = [[n, f"{games:,}", f"{t.seconds:.2f}", f"{t.scatter:.0%}"] for n, t in timings.items()]
    caveat = setting.caveat if processor_count() > 1 else "one processor"
    measure = "C, speed of two threads against one"
    return Section(
        "Threads",
        table(["Threads", "Games", "Seconds", "Scatter"], rows),
        [Figure(measure, one / two, "times", 1.8, at_least=True, caveat=caveat)],
    )


def size(setting: Setting) -> Section:
    rows, costs = [], []
    # About as much work at each size, and enough that starting up counts for nothing.
    for systems, full in ((15, 5000), (150, 500)):
        timed = setting.simulation("c", setting.games(full), f"--systems={systems}")
        counted = setting.simulation("c", setting.games(full // 10), f"--systems={systems}")
        count = instructions(counted) / turns_played(counted)
        micros = 1e6 * in_turns([timed], setting.repeat)[0].seconds / turns_played(timed)
        costs.append((count, micros))
        rows.append([str(systems), f"{count:,.0f}", f"{micros:.2f}"])
    figures = [
        Figure(
            f"C, a turn at 150 systems against 15, in {unit}",
            large / small,
            "times",
            20 if setting.edition == 1 else 10,
            decimals=1,
            caveat=setting.caveat,
        )
        for unit, small, large in zip(("instructions", "time"), *costs, strict=True)
    ]
    titles = ["Systems", "Instructions per turn", "Microseconds per turn"]
    return Section("Galaxy size", table(titles, rows), figures)


def memory(setting: Setting) -> Section:
    few, many = setting.games(10_000), setting.games(1_000_000)
    rows, peaks = [], []
    for style in ("table", "csv"):
        flags = (f"--format={style}", "--jobs=2")
        (small,) = in_turns([setting.simulation("c", few, *flags)], setting.repeat)
        (large,) = in_turns([setting.simulation("c", many, *flags)], 1)
        peaks.append((small.peak_kib, large.peak_kib))
        rows.append([style, f"{small.peak_kib:,}", f"{large.peak_kib:,}", f"{large.seconds:.1f}"])
    highest = max(large for _, large in peaks) / 1024
    growth = max(large - small for small, large in peaks)
    titles = ["Format", f"KiB, {few:,} games", f"KiB, {many:,} games", f"Seconds, {many:,} games"]
    return Section(
        "Memory",
        table(titles, rows),
        [
            Figure(f"C, peak memory for {many:,} games", highest, "MiB", 16, caveat=setting.caveat),
            Figure(
                f"C, its growth from {few:,} games",
                growth,
                "KiB",
                PEAK_NOISE_KIB,
                decimals=0,
                caveat=setting.caveat,
            ),
        ],
    )
