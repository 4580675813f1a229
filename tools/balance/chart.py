"""The sample as one picture."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from tools.balance.estimates import Share
from tools.balance.sample import Sample


def draw(sample: Sample, title: str, path: Path) -> None:
    figure = Figure(figsize=(11, 7), layout="constrained")
    figure.suptitle(f"{title}\nWhiskers are 95% intervals; dashes mark an even share.")
    sizes = sorted(sample.winners)
    upper, lower = figure.subfigures(2, 1, squeeze=False).flat
    first, *others = upper.subplots(1, 1 + len(sizes), squeeze=False).flat
    _draw_shares(first, "Wins per seat played", sample.personalities())
    for axes, empires in zip(others, sizes, strict=True):
        seats = {f"seat {seat}": share for seat, share in enumerate(sample.seats(empires))}
        _draw_shares(axes, f"Wins with {empires} empires", seats)
    endings, lengths = lower.subplots(1, 2, squeeze=False, width_ratios=[1, 2]).flat
    _draw_endings(endings, lengths, sample)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=110)


def _draw_shares(axes: Axes, title: str, shares: dict[str, Share]) -> None:
    """Points, since bars on an axis that leaves out 0 would exaggerate the differences."""
    estimates = [share.percent() for share in shares.values()]
    values = [each.value for each in estimates]
    below = [max(0, each.value - each.low) for each in estimates]
    above = [max(0, each.high - each.value) for each in estimates]
    axes.errorbar(list(shares), values, [below, above], fmt="o", capsize=4, color="black")
    even = sum(values) / len(values)
    axes.axhline(even, color="grey", linestyle="--", linewidth=1)
    reach = max(4, *(abs(end - even) + 1 for each in estimates for end in (each.low, each.high)))
    axes.set(title=title, ylabel="%", ylim=(even - reach, even + reach))
    axes.margins(x=0.2)


def _draw_endings(endings: Axes, lengths: Axes, sample: Sample) -> None:
    turns = range(1, max(sample.all_lengths()) + 1)
    for number, kind in enumerate(sorted(sample.lengths)):
        bar = endings.bar(kind, sample.ending(kind).percent().value, color=f"C{number}")
        endings.bar_label(bar, fmt="%.1f")
        counts = [sample.lengths[kind][turn] for turn in turns]
        lengths.step(turns, counts, where="mid", label=kind, color=f"C{number}")
    endings.set(title="Endings", ylabel="% of games")
    endings.margins(y=0.1)
    lengths.set(title="Game lengths", xlabel="last turn", ylabel="games", ylim=(0, None))
    lengths.legend()
