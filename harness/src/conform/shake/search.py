"""Finding the variations behind a difference, and confirming each before it is blamed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from conform.findings import Finding, describe_fault
from conform.outcome import Outcome, differences
from conform.shake.bench import Bench, Drawn
from conform.shake.stage import Pins

# A program that ignores a variation differs on its side alone in at most a quarter of all pairs,
# and in at most half of those that have a difference. So chance passes the first test once in 4^10
# times and the second once in 2^18. Four searches of 20 suspects err less than once in 2,500.
STRAIGHT_PAIRS = 10
SCATTERED_PAIRS = 18
MOST_SUSPECTS = 20
_MOST_PAIRS = 200
_PAIRS_FOR_EACH_HIT = 25

ROUNDS_TO_SEE_ALL = 5
_ROUNDS_FOR_RARE_CAUSES = 32
# Go turns a map of two keys round under one seed in eight.
_ROUNDS_FOR_RARE_SEEDS = 72
_SEEDS = {"random", "hash-seed"}
_STEADY_RUNS = 3


class UnsteadyError(Exception):
    """The program differs from itself under these pins."""

    def __init__(self, findings: list[Finding]) -> None:
        self.findings = findings


class BrokenError(UnsteadyError):
    """The program does not end well under these pins."""


@dataclass(frozen=True)
class Suspect:
    """One variation, or the few that make a difference only together."""

    varied: tuple[Drawn, ...]
    outcome: Outcome = field(compare=False)

    @property
    def name(self) -> str:
        return "+".join(each.setup.name for each in self.varied)

    @property
    def kind(self) -> str:
        return "+".join(each.setup.kind for each in self.varied)


class Search:
    """A search under one choice of pins. Any step may raise `UnsteadyError`."""

    def __init__(self, bench: Bench, pins: Pins) -> None:
        self.bench = bench
        self.pins = pins
        self.baseline = bench.run((), pins)
        if self.baseline.fault:
            raise BrokenError([describe_fault(self.baseline)])
        self._found: list[Suspect] = []
        # These release a pin and do not move it, so the same choices need not repeat a difference.
        self._chancy = {"address", "threads", *(["clock"] if pins.frozen else [])}

    def check_baseline(self, runs: int = 1) -> None:
        for _ in range(runs):
            if findings := self.bench.compare(self.baseline, self.bench.run((), self.pins)):
                raise UnsteadyError(findings)

    def suspects(self, first_round: int) -> list[Suspect]:
        """The variations that made a difference, less those that another one explains."""
        self.check_baseline(_STEADY_RUNS - 1)
        for number in dict.fromkeys([first_round, *range(ROUNDS_TO_SEE_ALL)]):
            self._examine(self.bench.draw_round(number))
        for number in range(ROUNDS_TO_SEE_ALL, _ROUNDS_FOR_RARE_CAUSES):
            if not self._found:
                self._examine(self.bench.draw_round(number))
        for number in range(ROUNDS_TO_SEE_ALL, _ROUNDS_FOR_RARE_SEEDS):
            if self._may_hide_a_seed():
                self._bisect([d for d in self.bench.draw_round(number) if d.setup.kind in _SEEDS])
        order = [setup.name for setup in self.bench.setups.applied]
        chief = _unexplained(self._found, self.baseline)[:MOST_SUSPECTS]
        return sorted(chief, key=lambda each: order.index(each.varied[0].setup.name))

    def confirm(self, suspects: Sequence[Suspect]) -> list[Suspect]:
        """Those that go on differing, paired in random order with a baseline that never does."""
        hits: Counter[str] = Counter()
        guilty: set[str] = set()
        undecided = list(suspects)
        for pairs in range(1, _MOST_PAIRS + 1):
            if not undecided:
                break
            turns: list[Suspect | None] = [None, *undecided]
            self.bench.source("pair", pairs).shuffle(turns)
            for suspect in turns:
                if suspect is None:
                    self.check_baseline()
                elif self._differing(suspect.varied):
                    hits[suspect.name] += 1
            needed = STRAIGHT_PAIRS if pairs == STRAIGHT_PAIRS else SCATTERED_PAIRS
            guilty |= {name for name, count in hits.items() if count >= needed}
            undecided = [
                each
                for each in undecided
                if each.name not in guilty and hits[each.name] >= pairs // _PAIRS_FOR_EACH_HIT
            ]
        return [each for each in suspects if each.name in guilty]

    def _examine(self, drawn: Sequence[Drawn]) -> None:
        together = []
        # The two that disturb everything else go first.
        for each in sorted(
            drawn, key=lambda d: d.setup.name not in ("address", "environment-order")
        ):
            if self._is_settled(each):
                continue
            likely = each.setup.variation.slot and each.setup.kind in self._kinds()
            first_look = (
                each.setup.name == "environment-order" and each.setup.kind not in self._kinds()
            )
            if likely or first_look or each.setup.kind in self._chancy:
                self._bisect([each])
            else:
                together.append(each)
        if together and not self._bisect(together):
            # What is left is a difference that needs a chancy variation as well.
            whole = [each for each in drawn if not self._is_settled(each)]
            if not self._found and (outcome := self._differing(whole)):
                self._accuse_together(whole, outcome)

    def _may_hide_a_seed(self) -> bool:
        """A suspect may only have moved a generator on, whose seed is then the real cause."""
        kinds = {each.setup.kind for suspect in self._found for each in suspect.varied}
        if self._kinds() & (_SEEDS | {"file-order"}):
            return False
        printed = Counter(self.baseline.stdout)
        reordered = any(
            Counter(each.outcome.stdout) == printed
            for each in self._found
            if each.outcome.stdout != self.baseline.stdout
        )
        return reordered or bool(kinds & {"threads", "cpus", *_SEEDS})

    def _kinds(self) -> set[str]:
        return {each.kind for each in self._found}

    def _is_settled(self, drawn: Drawn) -> bool:
        names = {each.setup.name for suspect in self._found for each in suspect.varied}
        # Any variable moves the stack, and shows in a list of them all.
        moot = drawn.setup.kind == "environment" and bool(names & {"address", "environment-order"})
        return moot or drawn.setup.name in names or len(self._found) >= MOST_SUSPECTS

    def _bisect(self, varied: Sequence[Drawn]) -> bool:
        if not (varied and (outcome := self._differing(varied))):
            return False
        if len(varied) == 1:
            self._accuse(varied, outcome)
            return True
        half = len(varied) // 2
        if not any([self._bisect(varied[:half]), self._bisect(varied[half:])]):
            self._accuse_together(varied, outcome)
        return True

    def _accuse_together(self, varied: Sequence[Drawn], outcome: Outcome) -> None:
        """Leave out ever smaller stretches, for as long as the difference stays."""
        self.check_baseline()
        needed, stretch = list(varied), len(varied)
        while stretch := stretch // 2:
            for start in reversed(range(0, len(needed), stretch)):
                fewer = needed[:start] + needed[start + stretch :]
                if fewer and (smaller := self._differing(fewer)):
                    needed, outcome = fewer, smaller
        # Where the difference comes and goes, one run without a member does not show its need.
        for member in reversed(needed.copy()):
            fewer = [each for each in needed if each is not member]
            runs = (self._differing(fewer) for _ in range(SCATTERED_PAIRS if fewer else 0))
            if smaller := next(filter(None, runs), None):
                needed, outcome = fewer, smaller
        self._accuse(needed, outcome)

    def _accuse(self, varied: Sequence[Drawn], outcome: Outcome) -> None:
        self.check_baseline()
        self._found.append(Suspect(tuple(varied), outcome))

    def _differing(self, varied: Sequence[Drawn]) -> Outcome | None:
        outcome = self.bench.run(varied, self.pins)
        return outcome if self.bench.compare(self.baseline, outcome) else None


def _unexplained(suspects: Sequence[Suspect], baseline: Outcome) -> list[Suspect]:
    """Drop each suspect that changes the same lines as one of a kind that would explain it."""
    left = list(suspects)
    for chief, explains in _explanations({each.kind for each in suspects}):
        leaders = [each for each in left if chief in (each.name, each.kind)]
        lines = {line for each in leaders for line in _changed_lines(baseline, each.outcome)}
        left = [
            each
            for each in left
            if each in leaders
            or each.kind not in explains
            or lines.isdisjoint(_changed_lines(baseline, each.outcome))
        ]
    # A pair adds nothing once a single variation is known to matter.
    return [each for each in left if len(each.varied) == 1] or left


def _explanations(kinds: set[str]) -> list[tuple[str, set[str]]]:
    """In order of rank, each kind or variation with those of `kinds` that it would explain."""
    # Runtimes stir the time, the pid and an address into their seeds. Almost anything moves memory,
    # and most variations change a variable; the clock does neither.
    stirred = {"clock", "pid"} if "clock" in kinds else set()
    return [
        ("random", kinds),
        ("hash-seed", kinds if stirred else set()),
        ("address", kinds - stirred),
        ("environment-order", kinds - stirred),
        ("hash-seed", kinds),
        ("threads", {"cpus"}),
        ("output", {"terminal"}),
        ("input", {"terminal"}),
    ]


def _changed_lines(baseline: Outcome, outcome: Outcome) -> Iterable[tuple[str, int]]:
    for difference in differences(baseline, outcome):
        sides = ((side or b"").split(b"\n") for side in (difference.expected, difference.actual))
        for number, (left, right) in enumerate(zip_longest(*sides)):
            if left != right:
                yield difference.part, number
