"""One self-contained page: the table, and each difference side by side."""

from collections.abc import Sequence

import jinja2

from conform.reports import text
from conform.results import Run, Verdict
from conform.visible import visible

_MOST_DETAILS = 200


def render_page(run: Run, explanation: Sequence[str] = ()) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("conform.reports", ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["visible"] = visible
    known = [result for result in run.results if result.verdict is Verdict.KNOWN_FAILURE]
    shown = [*run.failures, *known]
    first_of_cell: dict[tuple[str, str], int] = {}
    for number, result in enumerate(shown[:_MOST_DETAILS], start=1):
        first_of_cell.setdefault((result.port.name, result.case.stage), number)
    return environment.get_template("page.html.j2").render(
        run=run,
        suite=run.plan.suite,
        text=text,
        details=shown[:_MOST_DETAILS],
        others=shown[_MOST_DETAILS:],
        first_of_cell=first_of_cell,
        explanation=explanation,
    )
