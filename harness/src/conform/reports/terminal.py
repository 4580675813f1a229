"""A report for the terminal: the failures, and a table that fits the window."""

import shutil
from collections.abc import Iterator, Sequence

from conform.reports.groups import Group, group_failures
from conform.reports.model import Entry, Report
from conform.visible import visible

_SHOWN_IN_FULL = 5
# Where there is no window to measure, such as in a log.
_LOG_SIZE = (120, 24)
_NAMES_WIDTH = 80
_GAP = "  "


def failure_lines(report: Report, *, verbose: bool = False) -> Iterator[str]:
    """A few failures in full. Of many, one for each of the first differences, and every name."""
    failures = report.failures
    if verbose or len(failures) <= _SHOWN_IN_FULL:
        for entry in failures:
            yield from (*_in_full(entry), "")
        return
    groups = group_failures(failures)
    for group in groups[:_SHOWN_IN_FULL]:
        yield from (*_in_full(group.first), *_others(group), "")
    for group in groups[_SHOWN_IN_FULL:]:
        yield f"{group.first.heading}: {group.first.title}: {group.first.headline}"
        yield from _others(group)
    if hidden := len(failures) - len(groups[:_SHOWN_IN_FULL]):
        yield from (f"Failures not shown in full: {hidden}; -v shows them.", "")


def table_lines(report: Report) -> list[str]:
    """Ports by stages, or stages by ports where that would be too wide; then the notes."""
    width = shutil.get_terminal_size(_LOG_SIZE).columns
    stages = [visible(stage) for stage in report.by_stage]
    columns = {
        visible(port): [str(row[port]) for row in report.by_stage.values()]
        for port in report.port_names
    }
    states = [report.port_state(port) for port in report.port_names]
    across = _aligned([["port", *stages], *([port, *cells] for port, cells in columns.items())])
    lines = [f"{row}{_GAP}{end}".rstrip() for row, end in zip(across, ["", *states], strict=True)]
    if max(map(len, lines)) > width:
        ports = [[port, *columns[port], end] for port, end in zip(columns, states, strict=True)]
        lines = _downwards(["stage", *stages, "result"], ports, width)
    return [*lines, *report.note_lines]


def names_by_port(entries: Sequence[Entry]) -> dict[str, list[str]]:
    """The printable ids of the cases, by port."""
    names: dict[str, list[str]] = {}
    for entry in entries:
        names.setdefault(visible(entry.port), []).append(visible(entry.case))
    return names


def _in_full(entry: Entry) -> tuple[str, str]:
    return f"=== {entry.heading}: {entry.title}", entry.text()


def _others(group: Group) -> Iterator[str]:
    if others := group.entries[1:]:
        yield f"same difference in {len(others)} more ({group.difference}):"
    width = min(shutil.get_terminal_size(_LOG_SIZE).columns, _NAMES_WIDTH)
    for port, names in names_by_port(others).items():
        line = f"  on {port}:"
        for name in [*(f"{name}," for name in names[:-1]), names[-1]]:
            # textwrap would break a name at its spaces, and then no search finds it.
            if len(line) + 1 + len(name) > width:
                yield line
                line = "   "
            line += f" {name}"
        yield line


def _downwards(heads: list[str], columns: list[list[str]], width: int) -> list[str]:
    """As many tables as it takes to show all `columns`, each beginning with `heads`."""
    tables = [[heads]]
    for column in columns:
        needed = sum(max(map(len, each)) + len(_GAP) for each in (*tables[-1], column))
        if needed - len(_GAP) > width and len(tables[-1]) > 1:
            tables.append([heads])
        tables[-1].append(column)
    lines = [line for table in tables for line in ("", *_aligned(list(zip(*table, strict=True))))]
    return lines[1:]


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [_GAP.join([head.ljust(first), *map(str.rjust, cells, widths)]) for head, *cells in rows]
