"""Running many trials, and saying just what they compared."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing

from conform.findings import Finding
from conform.fuzz.rounds import Disagreement, Trial, Verdicts, try_ports
from conform.fuzz.source import Kind
from conform.locate.location import counted
from conform.ports import Port
from conform.progress import Progress, as_done
from conform.reports.model import Entry
from conform.results import Verdict
from conform.suite import Suite
from conform.visible import visible


class Campaign:
    """`found` holds each port's earliest disagreement, by its name."""

    def __init__(self, suite: Suite, reference: Port, ports: list[Port], kinds: list[Kind]) -> None:
        self._suite = suite
        self._reference = reference
        self._ports = ports
        self.kinds = {kind.name: kind for kind in kinds}
        self._inputs: Counter[str] = Counter()
        self._agreed: dict[str, Counter[str]] = {port.name: Counter() for port in ports}
        self._refused: Counter[str] = Counter()
        self._given_up: Counter[str] = Counter()
        self._loosened: set[tuple[str, str, str]] = set()
        self.done: list[Trial] = []
        self.found: dict[str, Disagreement] = {}

    def run(self, plan: Iterator[Trial], total: int | None, jobs: int | None) -> None:
        """Until the plan ends, or no port is left."""
        work = as_done(self._try, self._tasks(plan), jobs)
        with Progress("fuzz, trials", total) as progress, closing(work):
            for (trial, _), verdicts in work:
                self._count(trial, verdicts)
                for found in verdicts.disagreements:
                    progress.clear()
                    self._record(found)
                progress.advance(failed=bool(verdicts.disagreements))

    @property
    def uncompared(self) -> list[str]:
        """The ports of which nothing can be said."""
        agreed = self._agreed.items()
        return [name for name, kinds in agreed if not kinds.total() and name not in self.found]

    def notes(self) -> list[str]:
        """How much input there was, and how much of it says little."""
        counts = ", ".join(f"{self._inputs[kind]} {kind}" for kind in sorted(self._inputs))
        lines = [f"Inputs: {counts}."]
        for name, kind in self.kinds.items():
            if kind.give_up and (refused := self._refused[name]):
                lines.append(f"{self._reference.name} refused {refused} of the {name} inputs.")
            if given_up := self._given_up[name]:
                told = f"{counted(given_up, f'more {name} input')}"
                lines.append(f"Not compared, since {self._reference.name} did not finish: {told}.")
        if rules := sorted({rule for _, _, rule in self._loosened}):
            lines.append(visible(f"Loosened by the suite's rules: {'; '.join(rules)}."))
        for port, agreed in self._agreed.items():
            if port not in self.found and agreed.total() < self._inputs.total():
                lines.append(f"{port} was compared on {agreed.total()} of them.")
        return lines

    def verdict_lines(self) -> list[str]:
        """A broken reference ends the campaign early, so then no port is said to agree."""
        failed = [f"FAILED: {', '.join(sorted(self.found))}"] if self.found else []
        agreeing = [name for name in self._agreed if name not in (*self.found, *self.uncompared)]
        if self._reference.name in self.found or not agreeing:
            return failed
        return [f"No difference: {', '.join(agreeing)}", *failed]

    def entries(self, suffix: str) -> Iterator[Entry]:
        """One for each kind and port with no disagreement. `suffix` tells campaigns apart."""
        for kind in sorted(self._inputs):
            for port, agreed in self._agreed.items():
                if port in self.found and self.found[port].trial.kind == kind:
                    continue
                name, told = kind + suffix, f"{counted(agreed[kind], 'input')} compared"
                if agreed[kind]:
                    rules = sorted(rule for *pair, rule in self._loosened if pair == [kind, port])
                    yield Entry(name, port, kind, Verdict.PASSED, description=told, loosened=rules)
                else:
                    yield Entry(name, port, kind, Verdict.SKIPPED, [Finding(told)])

    def _try(self, task: tuple[Trial, list[Port]]) -> Verdicts:
        trial, ports = task
        return try_ports(self._suite, self._reference, ports, trial, self.kinds[trial.kind])

    def _tasks(self, plan: Iterator[Trial]) -> Iterator[tuple[Trial, list[Port]]]:
        """A port that has differed is left out of later trials; a broken reference ends them."""
        for trial in plan:
            ports = [port for port in self._ports if port.name not in self.found]
            if not ports or self._reference.name in self.found:
                return
            yield trial, ports

    def _count(self, trial: Trial, verdicts: Verdicts) -> None:
        self.done.append(trial)
        self._inputs[trial.kind] += verdicts.inputs
        self._refused[trial.kind] += verdicts.refused
        self._given_up[trial.kind] += verdicts.given_up
        self._loosened |= {(trial.kind, *each) for each in verdicts.loosened}
        for port, count in verdicts.agreed.items():
            self._agreed[port][trial.kind] += count

    def _record(self, found: Disagreement) -> None:
        """The earliest trial counts, whichever thread ends first."""
        earlier = self.found.get(found.port.name)
        if earlier is None:
            print(f"{found.port.name} differs; this repeats it: {' '.join(found.trial.options)}")
        if earlier is None or found.trial < earlier.trial:
            self.found[found.port.name] = found
