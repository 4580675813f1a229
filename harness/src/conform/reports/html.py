"""One self-contained page: the tables, and each difference side by side."""

from collections.abc import Sequence

import jinja2

from conform.reports.from_run import report_of
from conform.reports.groups import group_failures
from conform.reports.model import Report
from conform.results import Run, Verdict
from conform.visible import printable, visible

_MOST_DETAILS = 200
_MOST_OPEN = 10
_MOST_STAGES_ACROSS = 10


def render_page(run: Report | Run, explanation: Sequence[str] = ()) -> str:
    """`explanation` goes below the first failure of a `Run`."""
    report = report_of(run, explanation) if isinstance(run, Run) else run
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("conform.reports", ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(visible=visible, printable=printable)
    known = [entry for entry in report.entries if entry.verdict is Verdict.KNOWN_FAILURE]
    groups = group_failures([*report.failures, *known])
    shown = [group.first for group in groups] + [e for group in groups for e in group.entries[1:]]
    stage_links: dict[tuple[str, str], int] = {}
    tag_links: dict[tuple[str, str], int] = {}
    for number, group in enumerate(groups, start=1):
        for entry in group.entries:
            stage_links.setdefault((entry.stage, entry.port), number)
            for tag in entry.tags:
                tag_links.setdefault((tag, entry.port), number)
    return environment.get_template("page.html.j2").render(
        report=report,
        groups=groups,
        skipped=group_failures(e for e in report.entries if e.verdict is Verdict.SKIPPED),
        stage_links=stage_links,
        tag_links=tag_links,
        across=len(report.by_stage) <= _MOST_STAGES_ACROSS,
        detailed={entry.title for entry in shown[:_MOST_DETAILS]},
        most_open=_MOST_OPEN,
    )
