"""Locating the failure of a golden case, with the reference or without it."""

from conform.cases import Case
from conform.errors import ConformError
from conform.locate import location
from conform.locate.cases import search_case
from conform.outcome import Outcome
from conform.ports import Port
from conform.suite import Suite
from conform_cosmos.invocation import Invocation
from conform_cosmos.locate.location import Location, Sides
from conform_cosmos.locate.search import locate_without_reference
from conform_cosmos.locate.text import locate_in_text

_GET_THE_REFERENCE = "to name it, install the game and set CONFORM_REFERENCE=cosmos"


def locate_case(
    suite: Suite, port: Port, case: Case, reference_command: str | None
) -> location.Location | None:
    """Against the reference if it gives the case's expected files, and else against those."""
    found = search_case(suite, port, case, reference_command)
    return found if isinstance(found, location.Location) else None


def against_files(
    sides: Sides,
    invocation: Invocation,
    expected: Outcome,
    actual: Outcome,
    no_reference: ConformError | None,
) -> Location | None:
    """A game without a trace needs the reference, so its lack is then an error."""
    if found := locate_without_reference(sides, invocation, expected, actual):
        stateless = any(line.endswith("files has no state lines") for line in found.details)
        if no_reference and "arena" in invocation.options and invocation.number("games") > 1:
            return found.and_also(f"the totals hide the fight; {_GET_THE_REFERENCE}")
        return found.and_also(_GET_THE_REFERENCE) if no_reference and stateless else found
    if no_reference:
        raise no_reference
    text = locate_in_text(sides, invocation, expected, actual)
    told = "the case holds no trace, so the state is not compared; try `--stage turn`"
    return text and Location(text.where, [*text.details, told])
