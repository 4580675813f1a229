"""Where two programs part on one input: by the suite's extension, or else by its `[trace]`."""

from dataclasses import replace

from conform.duel import Duel
from conform.execute import Conditions
from conform.extensions import answers, defines
from conform.findings import Finding, describe_fault
from conform.invocation import Invocation
from conform.locate.location import Agreement, Location, Sides, counted
from conform.locate.settings import TraceSettings
from conform.locate.trace import locate_in_traces, trace_of
from conform.outcome import Fault, Outcome
from conform.rules import leeway_for
from conform.suite import SUITE_FILE, Suite

NO_TRACE = f"to name a step and a field, describe the programs' trace in {SUITE_FILE}, as [trace]"


def can_locate(suite: Suite) -> bool:
    """Whether a search can say more than a diff does."""
    return suite.trace is not None or defines(suite, "locate")


def search(duel: Duel, invocation: Invocation) -> Location | Agreement:
    """Where the port first parts from the reference, or else what was compared."""
    found: list[Location | Agreement] = answers(
        duel.suite, "locate", duel=duel, invocation=invocation
    )
    if found:
        return found[0]
    expected, actual = duel.run(invocation)
    if expected.fault:
        return Location("the reference did not end well", describe_fault(expected).lines())
    sides = Sides.of(duel.reference, duel.port)
    text = locate_in_findings(sides, duel.findings(invocation, expected, actual))
    if (settings := duel.suite.trace) is None:
        return text.and_also(NO_TRACE) if text else Agreement("the output; there is no [trace]")
    # Messages share a stream with the trace, and the rules may leave their wording free.
    leeway = leeway_for(duel.suite, invocation.origin, duel.reference, duel.port)
    if settings.stream and leeway.frees_text(settings.stream):
        settings = replace(settings, fields_only=True)
    if settings.arguments or settings.env or actual.fault:
        # A port that hung or flooded would only do so for longer.
        duel = duel if actual.fault in (Fault.TIMEOUT, Fault.FLOOD) else duel.with_wide_limits()
        traced = replace(invocation, arguments=(*invocation.arguments, *settings.arguments))
        expected, actual = duel.compared(traced, Conditions(settings.env, files_after_fault=True))
    return _by_traces(sides, settings, expected, actual, text)


def locate_in_findings(sides: Sides, findings: list[Finding]) -> Location | None:
    """The first difference in the output."""
    if not findings:
        return None
    headline, *details = findings[0].lines(sides.expected, sides.actual)
    return Location(headline, details)


def locate_in_outcomes(
    suite: Suite, sides: Sides, expected: Outcome, actual: Outcome, findings: list[Finding]
) -> Location | None:
    """As far as two outcomes show it, which may hold traces."""
    text, settings = locate_in_findings(sides, findings), suite.trace
    if text is None:
        return None
    if settings is None:
        return text.and_also(NO_TRACE)
    if settings.stream and (settings.arguments or settings.env):
        return text.and_also("the case does not ask for a trace, so no step can be named")
    found = _by_traces(sides, settings, expected, actual, text)
    return found if isinstance(found, Location) else text


def _by_traces(
    sides: Sides, settings: TraceSettings, expected: Outcome, actual: Outcome, text: Location | None
) -> Location | Agreement:
    ours, theirs = trace_of(settings, expected), trace_of(settings, actual)
    if not (ours and theirs):
        told = f"{sides.actual if ours else sides.expected} wrote no trace"
        if text is None and not ours and not theirs:
            return Agreement("only the output, since neither wrote a trace")
        return (text or Location("the trace", [])).and_also(f"{told}, so no step can be named")
    if found := locate_in_traces(sides, settings, ours, theirs):
        return found.and_also(*describe_fault(actual).lines()) if actual.fault else found
    steps = counted(len(ours), "traced step")
    if actual.fault and text is None:
        return Location(f"{sides.actual} did not end well", describe_fault(actual).lines())
    return (
        text.and_also(f"the traces agree: {steps}") if text else Agreement(f"{steps}, the output")
    )
