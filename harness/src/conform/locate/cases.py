"""Locating the failure of a case, against a program that passes it or against its files."""

from conform.case_invocation import invocation_of
from conform.cases import Case
from conform.duel import Duel, names_reference, started
from conform.errors import ConformError
from conform.execute import run_case
from conform.extensions import answers
from conform.findings import Finding
from conform.locate.location import Agreement, Location, Sides, side_name
from conform.locate.search import locate_in_outcomes, search
from conform.outcome import Fault, Outcome
from conform.ports import Port
from conform.reports.repeat import case_word, conform_command
from conform.results import Result, Run, Verdict
from conform.rules import compare_outcomes
from conform.suite import Suite


def search_case(
    suite: Suite, port: Port, case: Case, reference_command: str | None
) -> Location | Agreement:
    """Against the reference if it passes the case, and else against the expected files.

    In a suite with no reference, any other port that passes the case stands in.
    """
    if not names_reference(suite, reference_command):
        others = (each for each in suite.ports.values() if each.default and each.name != port.name)
        alike = (each for each in others if _expect_alike(case, each, port) and not each.problem())
        if stand_in := next((each for each in alike if not fails(suite, each, case)), None):
            return search(Duel(suite, stand_in, port), invocation_of(case))
    try:
        reference = suite.reference_port(reference_command)
    except ConformError as error:
        if reference_command or not has_expectations(case, port):
            raise
        return _against_files(suite, port, case, error)
    if not _expect_alike(case, reference, port):
        return _against_files(suite, port, case, None)
    if not fails(suite, reference, case):
        return search(Duel(suite, reference, port), invocation_of(case))
    found = _against_files(suite, port, case, None)
    name = side_name(reference, "the reference")
    note = f"{name} itself fails this case; if the rules were meant to change, bless it"
    return found.and_also(note) if isinstance(found, Location) else found


def fails(suite: Suite, port: Port, case: Case) -> bool:
    """Whether the case expects something else than the port does."""
    return has_expectations(case, port) and bool(_judged(suite, port, case)[2])


def explain_failure(run: Run, result: Result) -> str | None:
    """Where a failure of `conform run` starts, and the command that says so again."""
    suite, port, headline = run.plan.suite, result.port, result.findings[0].headline
    if result.verdict is not Verdict.FAILED or headline.startswith(("not run", "unexpected pass")):
        return None
    again = f"locate:  {conform_command(suite, 'locate', *port.option, case_word(result.case.id))}"
    if headline.startswith((Fault.TIMEOUT, Fault.FLOOD)):
        # Each further run would last as long.
        return again
    try:
        found = search_case(suite, port, result.case, None)
    except ConformError as error:
        return f"not located: {error}\n{again}"
    if isinstance(found, Agreement):
        return "not located: it passed when run again; `conform shake` looks for flakiness"
    return "\n".join([*found.lines(suite, port), again])


def has_expectations(case: Case, port: Port) -> bool:
    """Whether the case says what the port should print."""
    try:
        case.expected(port)
    except ConformError:
        return False
    return True


def _expect_alike(case: Case, one: Port, other: Port) -> bool:
    """A port may have expected output of its own."""
    return case.sources(one) == case.sources(other)


def _judged(suite: Suite, port: Port, case: Case) -> tuple[Outcome, Outcome, list[Finding]]:
    expected, actual = case.expected(port), started(port, run_case(suite, port, case))
    return expected, actual, compare_outcomes(suite, case, expected, actual, port)


def _against_files(
    suite: Suite, port: Port, case: Case, no_reference: ConformError | None
) -> Location | Agreement:
    expected, actual, findings = _judged(suite, port, case)
    sides = Sides("the golden files", side_name(port))
    found: list[Location] = []
    if findings:
        found = answers(
            suite,
            "locate_in_outcomes",
            sides=sides,
            invocation=invocation_of(case),
            expected=expected,
            actual=actual,
            no_reference=no_reference,
        )
    located = found[0] if found else locate_in_outcomes(suite, sides, expected, actual, findings)
    return located or Agreement("the output")
