"""A report as Markdown, for a job's page in GitHub Actions. Outside text is always set as code."""

import re
from collections.abc import Iterator

from conform.reports.groups import Group, group_failures
from conform.reports.model import Report
from conform.reports.terminal import names_by_port
from conform.visible import printable, visible

# GitHub drops a step's whole summary when it exceeds 1 MiB, and a step may run several commands.
_MOST_BYTES = 300_000
_SHOWN_IN_FULL = 10


def render_summary(report: Report) -> str:
    parts = [f"## {_code(report.title)}"]
    if report.refusal:
        parts += ["**It could not do what was asked.**", _block(printable(report.refusal))]
    if report.entries:
        *remarks, totals = report.closing_lines()
        parts += [f"**{totals}**", "\n".join(_table(report))]
        if remarks := [*report.note_lines, *remarks]:
            parts.append(_block("\n".join(remarks)))
    room = _MOST_BYTES
    groups = group_failures(report.failures)
    for number, group in enumerate(groups):
        part = _group(group, in_full=number < _SHOWN_IN_FULL)
        room -= len(part.encode(errors="backslashreplace"))
        if room < 0:
            left = sum(len(group.entries) for group in groups[number:])
            parts.append(f"There is no room here for {left} more failures; the log names them.")
            break
        parts.append(part)
    return "\n\n".join(parts) + "\n\n"


def _table(report: Report) -> Iterator[str]:
    ports = report.port_names
    yield _row(["Stage", *map(_code, ports)])
    yield _row([":--", *("--:" for _ in ports)])
    for stage, cells in report.by_stage.items():
        counts = (f"**{cell}**" if cell.bad else str(cell) for cell in cells.values())
        yield _row([_code(stage), *counts])
    yield _row(["Result", *map(report.port_state, ports)])


def _group(group: Group, *, in_full: bool) -> str:
    first = group.first
    lines = [first.text() if in_full else first.headline]
    if others := group.entries[1:]:
        lines += ["", f"same difference in {len(others)} more ({group.difference}):"]
        for port, names in names_by_port(others).items():
            lines += [f"  {name} on {port}" for name in names]
    return f"### {_code(f'{first.heading}: {first.title}')}\n\n" + _block("\n".join(lines))


def _row(cells: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _code(text: str) -> str:
    ticks = _ticks_around(text, 1)
    return f"{ticks} {visible(text)} {ticks}" if "`" in text else f"`{visible(text) or ' '}`"


def _block(text: str) -> str:
    fence = _ticks_around(text, 3)
    return f"{fence}text\n{text}\n{fence}"


def _ticks_around(text: str, fewest: int) -> str:
    """More backticks than any run of them in `text`, so that it cannot close them."""
    return "`" * max([fewest, *(len(run) + 1 for run in re.findall("`+", text))])
