"""Running one case on one port, again and again, under chosen variations."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from conform.cases import Case
from conform.execute import run_case
from conform.findings import Finding
from conform.outcome import Outcome
from conform.rules import compare_outcomes
from conform.scratch import remove_folder
from conform.shake.setups import PortSetups, Setup
from conform.shake.stage import JAVA_OPTIONS, Pins, Stage
from conform.suite import Suite

LOOSE = Pins()
_JAVA_BANNER = f"Picked up {JAVA_OPTIONS}: ".encode()
# Whole lines with no key that a terminal acts on, few enough to be typed ahead.
_TYPABLE = re.compile(rb"(?:[\t\n -~\x80-\xff]{0,2999}\n)?")


@dataclass(frozen=True)
class Drawn:
    """A variation with the choices that it makes in one round."""

    setup: Setup
    round: int


@dataclass
class Bench:
    """`place` is a folder for the bench alone. It keeps note of which variations were in force."""

    suite: Suite
    setups: PortSetups
    case: Case
    seed: int
    place: str
    tried: set[str] = field(default_factory=set)
    unannounced: set[str] = field(default_factory=set)
    met_foreign_program: bool = False

    def draw_round(self, number: int) -> list[Drawn]:
        """Everything varied at once. Variations that exclude each other take turns."""
        inputs = [step.stdin for step in self.case.steps if step.stdin is not None]
        texts = (each if isinstance(each, bytes) else each.read_bytes() for each in inputs)
        typable = all(map(_TYPABLE.fullmatch, texts))
        unfit = {"dribbled-input": not inputs, "terminal-input": not typable}
        slots = defaultdict(list)
        for setup in self.setups.applied:
            if not unfit.get(setup.name):
                slots[setup.variation.slot or setup.name].append(setup)
        drawn = []
        for slot, rivals in slots.items():
            cycle, turn = divmod(number, len(rivals))
            if len(rivals) > 1:
                self.source(slot, cycle).shuffle(rivals)
            drawn.append(Drawn(rivals[turn], number))
        return drawn

    def run(
        self,
        varied: Sequence[Drawn] = (),
        pins: Pins = LOOSE,
        last_change: Callable[[Stage], None] = lambda _: None,
    ) -> Outcome:
        """One run with all pinned that is not `varied`, less what a runtime says of its options."""
        place = f"{self.place}/run"
        os.mkdir(place)
        try:
            stage = self.setups.stage(
                place, self.source("pinned"), pins, self.suite.environment.variables
            )
            for each in varied:
                each.setup.apply(stage, self.source(each.setup.name, each.round))
            last_change(stage)
            conditions = stage.conditions(self.setups.means)
            outcome = run_case(self.suite, self.setups.port, self.case, conditions)
            self.met_foreign_program |= os.path.exists(f"{place}/notes")
        finally:
            remove_folder(place)
        return self._without_banners(outcome, varied, str(conditions.env[JAVA_OPTIONS]))

    def compare(self, expected: Outcome, actual: Outcome) -> list[Finding]:
        """As `conform run` compares, under the suite's rules."""
        return compare_outcomes(self.suite, self.case, expected, actual, self.setups.port)

    def source(self, *purpose: object) -> Random:
        """Choices that depend on the seed, the case, the port and the `purpose` alone."""
        return Random(ascii((self.seed, self.case.id, self.setups.port.name, *purpose)))

    def _without_banners(self, outcome: Outcome, varied: Sequence[Drawn], options: str) -> Outcome:
        java = _JAVA_BANNER + os.fsencode(options) + b"\n"
        stderr = outcome.stderr.replace(java, b"")
        for setup in (each.setup for each in varied):
            banner = java if setup.banner.startswith(_JAVA_BANNER) else setup.banner
            announced = banner in outcome.stderr or outcome.fault
            (self.tried if announced else self.unannounced).add(setup.name)
            stderr = stderr.replace(banner, b"", 1)
        return replace(outcome, stdout=outcome.stdout.replace(java, b""), stderr=stderr)
