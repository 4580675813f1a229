"""Locating the failure of a golden case, with the reference or without it."""

from conform.cases import Case
from conform.errors import ConformError
from conform.execute import run_case
from conform.ports import Port
from conform.suite import Suite
from conform_cosmos.duel import Duel, started
from conform_cosmos.invocation import Invocation
from conform_cosmos.locate.location import Location, Sides, side_name
from conform_cosmos.locate.search import locate, locate_without_reference
from conform_cosmos.locate.text import locate_in_text

_GET_THE_REFERENCE = "to name it, install the game and set CONFORM_REFERENCE=cosmos"


def locate_case(
    suite: Suite, port: Port, case: Case, reference_command: str | None
) -> Location | None:
    """Against the reference if it gives the case's expected files, and else against those."""
    invocation = Invocation.of_case(case)
    blessed = case.beside(".out").exists()
    try:
        reference = suite.reference_port(reference_command)
    except ConformError as error:
        if reference_command or not blessed:
            raise
        if found := _against_files(suite, port, case, or_text=False):
            stateless = any(line.endswith("files has no state lines") for line in found.details)
            return found.and_also(_GET_THE_REFERENCE) if stateless else found
        if run_case(suite, port, case) == case.expected():
            return None
        raise error from None
    if not blessed or started(reference, run_case(suite, reference, case)) == case.expected():
        return locate(Duel(suite, reference, port), invocation)
    found = _against_files(suite, port, case, or_text=True)
    name = side_name(reference, "the reference")
    note = f"{name} itself fails this case; if the rules were meant to change, bless it"
    return found and found.and_also(note)


def _against_files(suite: Suite, port: Port, case: Case, *, or_text: bool) -> Location | None:
    sides, invocation = Sides("the golden files", side_name(port)), Invocation.of_case(case)
    expected, actual = case.expected(), started(port, run_case(suite, port, case))
    found = locate_without_reference(sides, invocation, expected, actual)
    if found is None and or_text and (text := locate_in_text(sides, invocation, expected, actual)):
        told = "the case holds no trace, so the state is not compared; try `--stage turn`"
        return Location(text.where, [*text.details, told])
    return found
