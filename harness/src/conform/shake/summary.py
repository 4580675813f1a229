"""What the trials found: each as an entry of a report, and all as a table of variations."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from conform.outcome import Fault
from conform.reports.model import Entry
from conform.results import Verdict
from conform.shake.search import ROUNDS_TO_SEE_ALL
from conform.shake.setups import PortSetups
from conform.shake.trial import State, Trial
from conform.shake.variables import PREFIX
from conform.shake.variations import all_variations
from conform.visible import visible

_ALL_VARIABLES = "environment"
_NEED_A_FIT_PROGRAM = {"terminal-input", "environment-unset"}
_WHAT_HAPPENED = {
    State.FLAKY: " differs from itself with nothing varied",
    State.BROKEN: " does not end well with nothing varied",
    State.MISMATCH: " does not match the expected files with nothing varied",
    State.UNEXPLAINED: " differed, and no cause is confirmed",
}
_SIDES = {
    State.FLAKY: ("nothing varied", "again"),
    State.MISMATCH: ("expected", "nothing varied"),
}
_FOREIGN = "it runs a 32-bit program, whose system calls are not answered"


def entry_for(trial: Trial, repeat: str) -> Entry:
    """The trial as every report shows it."""
    case, names = trial.case, [each.name for each in trial.culprits]
    unable = trial.fault is Fault.UNSTARTABLE
    return Entry(
        case.id,
        trial.setups.port.name,
        case.stage,
        Verdict.PASSED if trial.steady else Verdict.UNABLE if unable else Verdict.FAILED,
        trial.findings,
        label="" if trial.steady else f"{trial.state} {', '.join(names)}".strip(),
        description=case.description,
        file=str(case.path),
        line=case.line,
        sides=("nothing varied", names[0])
        if names
        else _SIDES.get(trial.state, ("before", "varied")),
        details=[*([f"first at {visible(trial.call)}"] if trial.call else []), *_details(trial)],
        repeat="" if trial.steady else repeat,
        seconds=trial.seconds,
    )


def repeat_options(trial: Trial, seed: int, repeats: int) -> list[str]:
    """The options of `conform shake` that show the trial's failure again."""
    options = ["--seed", str(seed)]
    if trial.state is State.FLAKY:
        return [*options, "--repeat", str(max(repeats, 20))]
    varied = trial.culprits[0].varied if trial.culprits else ()
    rounds = varied[0].round + 1 if varied else trial.rounds
    options += [word for each in varied for word in ("--vary", each.setup.name)]
    return [*options, "--rounds", str(rounds)] if rounds > ROUNDS_TO_SEE_ALL else options


def failure_lines(trial: Trial, entry: Entry, title: str, *, in_full: bool) -> Iterator[str]:
    """A failure for the terminal; unless `in_full`, its first line only."""
    call = f", first at {visible(trial.call)}" if trial.call else ""
    yield f"=== {entry.heading}: {title}{_WHAT_HAPPENED.get(trial.state, '')}{call}"
    if in_full:
        for finding in entry.findings:
            yield from finding.lines(*entry.side_names)
        yield from _details(trial)
        yield f"repeat:  {entry.repeat}\n"


def not_applied(setups: PortSetups, trials: Sequence[Trial]) -> dict[str, str]:
    """Each variation that was never in force on a port, with the reason."""
    reasons = dict(setups.not_applied)
    tried = set().union(*(trial.tried for trial in trials))
    unannounced = set().union(*(trial.unannounced for trial in trials))
    foreign = any(trial.met_foreign_program for trial in trials)
    unsupervised = type(setups.means)(_FOREIGN)
    for setup in setups.applied:
        if setup.name in unannounced:
            reasons[setup.name] = "the runtime did not print the `banner` that confirms it"
        elif foreign and setup.variation.obstacle(unsupervised):
            reasons[setup.name] = _FOREIGN
        elif setup.name not in tried:
            reasons[_row(setup.name)] = _why_untried(setup.name, trials)
    return reasons


def missed_on_request(asked: Sequence[str], missed: Mapping[str, dict[str, str]]) -> bool:
    """Whether --vary was let down. A kind is applied even without its parts that need luck."""
    names = {name for reasons in missed.values() for name in reasons}
    return bool(asked and names - (_NEED_A_FIT_PROGRAM - set(asked)))


def table_lines(
    by_port: Mapping[str, list[Trial]], missed: Mapping[str, dict[str, str]]
) -> list[str]:
    """A row for each variation, with one for all single variables, and a column for each port."""
    fitted = [own[0].setups for own in by_port.values()]
    names = [setup.name for each in fitted for setup in each.applied]
    names += [name for each in fitted for name in each.not_applied]
    rows = [["variation", *by_port], ["nothing varied", *map(_baseline_cell, by_port.values())]]
    rows += [
        [row, *(_cell(row, own, missed[port]) for port, own in by_port.items())]
        for row in dict.fromkeys(map(_row, names))
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [visible("  ".join(map(str.ljust, row, widths)).rstrip()) for row in rows]


def not_applied_lines(missed: Mapping[str, dict[str, str]]) -> Iterator[str]:
    """One line for each reason; ports that share it and its variations share the line."""
    ports = defaultdict(list)
    for port, reasons in missed.items():
        names_by_reason: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for name, reason in reasons.items():
            names_by_reason[reason][_row(name)] = None
        for reason, names in names_by_reason.items():
            ports[f"{', '.join(names)}: {reason}"].append(port)
    for what, own in ports.items():
        yield visible(f"Not applied to {', '.join(own)}: {what}")


def _details(trial: Trial) -> list[str]:
    means = trial.setups.means
    loose = {
        "the clock, random bytes and threads": means.no_supervisor,
        "process ids": means.no_namespace,
        "addresses": means.no_fixed_addresses,
    }
    unpinned = [visible(f"Not pinned: {what}: {why}") for what, why in loose.items() if why]
    return [*trial.details, *(unpinned if trial.state is State.FLAKY else [])]


_BUILT_IN = {PREFIX + "unset", *(variation.name for variation in all_variations())}


def _row(name: str) -> str:
    return _ALL_VARIABLES if name.startswith(PREFIX) and name not in _BUILT_IN else name


def _why_untried(name: str, trials: Sequence[Trial]) -> str:
    if not any(trial.tried for trial in trials):
        return "no case was steady"
    steps = (step for trial in trials for step in trial.case.steps)
    if name == "dribbled-input" and all(step.stdin is None for step in steps):
        return "no steady case has input"
    if name == "terminal-input":
        return "its turn came for no case whose input is short, plain lines"
    return "its turn did not come; ask for more --rounds"


def _baseline_cell(trials: Sequence[Trial]) -> str:
    counts = Counter(trial.state for trial in trials if trial.state in _WHAT_HAPPENED)
    return ", ".join(f"{count} {state}" for state, count in counts.items()) or "same"


def _cell(row: str, trials: Sequence[Trial], missed: Mapping[str, str]) -> str:
    blamed = (
        {_row(each.setup.name) for culprit in trial.culprits for each in culprit.varied}
        for trial in trials
    )
    if differing := sum(row in names for names in blamed):
        return f"{differing} DIFFER"
    tried = {_row(name) for name in set().union(*(trial.tried for trial in trials))}
    if row in missed or row not in tried:
        return "-"
    # Where a case is unsteady, a variation that was not blamed has not been cleared either.
    return "same" if any(trial.steady or trial.culprits for trial in trials) else "?"
