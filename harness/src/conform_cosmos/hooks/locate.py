"""`conform run` locates its first failure."""

from conform.errors import ConformError
from conform.outcome import Fault
from conform.reports.text import conform_command
from conform.results import Result, Run, Verdict


def explain_failure(run: Run, result: Result) -> str | None:
    from conform_cosmos.locate.cases import locate_case

    suite, port, headline = run.plan.suite, result.port, result.findings[0].headline
    if result.verdict is not Verdict.FAILED or headline.startswith(("not run", "unexpected pass")):
        return None
    again = f"locate:  {conform_command(suite, 'locate', *port.option, result.case.id)}"
    if headline.startswith((Fault.TIMEOUT, Fault.FLOOD)):
        # Each further run would last as long.
        return again
    try:
        location = locate_case(suite, port, result.case, None)
    except ConformError as error:
        return f"not located: {error}\n{again}"
    if location is None:
        return "not located: it passed when run again; `conform shake` looks for flakiness"
    return "\n".join([*location.lines(suite, port), again])
