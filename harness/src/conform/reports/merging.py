"""One report from those of several shards or jobs. It is green only if none is missing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from conform.errors import ConformError
from conform.reports.model import Report
from conform.selection import parse_shard

_MOST_NAMED = 5


def merge(parts: Mapping[str, Report]) -> Report:
    """`parts` are the reports by the names of their files."""
    command = _one_of("commands", {name: part.command for name, part in parts.items()})
    suite = _one_of("suites", {name: part.suite for name, part in parts.items() if part.suite})
    reports = list(parts.values())
    ports = _united(report.port_names for report in reports)
    met = sorted({stage for report in reports for stage in report.by_stage})
    stages = _united([*(report.stages for report in reports), met])
    entries = sorted(
        (entry for report in reports for entry in report.entries),
        key=lambda entry: (stages.index(entry.stage), entry.case, ports.index(entry.port)),
    )
    problems = [f"{name}: {part.refusal}" for name, part in parts.items() if part.refusal]
    problems += [*_missing_shards(reports), *_counted_twice(parts)]
    return Report(
        command,
        suite,
        entries,
        _united(map(_notes, reports)),
        refusal="\n".join(problems),
        ports=ports,
        stages=stages,
        left_out=[name for name in _united(r.left_out for r in reports) if name not in ports],
    )


def _one_of(noun: str, values: Mapping[str, str]) -> str:
    files = {value: name for name, value in values.items()}
    if len(files) > 1:
        listed = ", ".join(f"{value} in {name}" for value, name in files.items())
        raise ConformError(f"these are the results of different {noun}: {listed}")
    return next(iter(files), "")


def _united(lists: Iterable[list[str]]) -> list[str]:
    return list(dict.fromkeys(item for each in lists for item in each))


def _notes(report: Report) -> list[str]:
    """Those of `run` are about the whole plan. Others may count one shard's own work."""
    own = report.shard and report.command != "run"
    return [f"shard {report.shard}: {note}" if own else note for note in report.notes]


def _missing_shards(reports: list[Report]) -> Iterator[str]:
    """Jobs may divide the work by port or stage as well, and then each K/N comes several times."""
    series: dict[tuple[int, tuple[str, ...]], Counter[int]] = {}
    for report in reports:
        part, total = parse_shard(report.shard)
        series.setdefault((total, tuple(report.ports)), Counter())[part] += 1
    for (total, ports), seen in series.items():
        short = (f"{part + 1}/{total}" for part in range(total) if seen[part] < max(seen.values()))
        if missing := ", ".join(short):
            yield f"missing shards: {missing}" + (f" (of {', '.join(ports)})" if ports else "")


def _counted_twice(parts: Mapping[str, Report]) -> Iterator[str]:
    homes: dict[tuple[str, str, str], str] = {}
    twice = []
    for name, report in parts.items():
        # Each shard of `fuzz` makes inputs of its own, whatever it calls them.
        own = (report.shard or name) if report.command == "fuzz" else ""
        for entry in report.entries:
            home = homes.setdefault((own, entry.case, entry.port), name)
            if home != name:
                twice.append(f"{entry.title} is in both {home} and {name}")
    yield from twice[:_MOST_NAMED]
    if len(twice) > _MOST_NAMED:
        yield f"{len(twice) - _MOST_NAMED} more results are there twice"
