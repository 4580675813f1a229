"""Shaking all the cases and ports of a plan."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from conform.cases import Case
from conform.errors import ConformError
from conform.ports import Port
from conform.progress import map_with_progress
from conform.scratch import scratch_folder
from conform.selection import Plan
from conform.shake.bench import Bench
from conform.shake.discovery import discover
from conform.shake.search import ROUNDS_TO_SEE_ALL
from conform.shake.setups import PortSetups, fit_variations, suite_variations
from conform.shake.trial import Effort, Trial, explain, screen
from conform.shake.variables import PREFIX, variable_variations
from conform.shake.variations import Variation, all_variations

# Many cases see every variation between them. A few must each see all, and rare differences too.
_FEW = 50
_ROUNDS_FOR_MANY = 2
_REPEATS_FOR_FEW = 3
_MOST_ROUNDS = 48
_SECONDS_FOR_MORE_ROUNDS = 10
# When more than a few cases fail on a port, they mostly share their cause.
_SEARCHED_OF_MANY = 5


class Campaign:
    """`names` choose variations or kinds; with none, all are used."""

    def __init__(self, plan: Plan, seed: int, names: Sequence[str], jobs: int | None) -> None:
        pairs = [
            (case, port) for case, port in plan.pairs if (case.id, port.name) not in plan.skipped
        ]
        if not pairs:
            raise ConformError("the suite's rules skip every selected case")
        self._plan = replace(plan, pairs=pairs)
        self._seed = seed
        self._names = set(names)
        self._jobs = jobs
        self._variations = [*all_variations(), *suite_variations(plan.suite)]
        self._variables = [name.removeprefix(PREFIX) for name in names if name.startswith(PREFIX)]
        self._check_names()

    def carry_out(self, repeats: int | None, rounds: int | None) -> list[Trial]:
        """Screen every pair, then search for the causes. The trials keep the plan's order."""
        plan, effort = self._plan, self._effort(repeats, rounds)
        fitted = fit_variations(
            plan.suite, plan.ports, list(filter(self._wanted, self._variations))
        )
        map_with_progress("ports", self._discover, fitted, self._jobs)
        setups = {each.port.name: each for each in fitted}

        def screened(pair: tuple[Case, Port]) -> Trial:
            case, port = pair
            known = case.id in plan.known_failures.get(port.name, ())
            return screen(plan.suite, setups[port.name], case, self._seed, effort, known=known)

        trials = map_with_progress("shake", screened, plan.pairs, self._jobs)
        places = _places_to_search(trials)
        explained = map_with_progress(
            "search", lambda at: explain(plan.suite, trials[at], self._seed), places, self._jobs
        )
        for at, trial in zip(places, explained, strict=True):
            trials[at] = trial
        return trials

    def _check_names(self) -> None:
        names = [variation.name for variation in self._variations]
        if twice := {name for name in names if names.count(name) > 1}:
            raise ConformError(
                f"[variations]: {', '.join(sorted(twice))} is the name of a built-in"
            )
        every = [*self._variations, *variable_variations(self._variables, ())]
        for name in sorted(self._names):
            if not any(name in (variation.name, variation.kind) for variation in every):
                known = ", ".join([*names, f"{PREFIX}VARIABLE"])
                raise ConformError(f"no variation is named {name!r}; there are: {known}")

    def _wanted(self, variation: Variation) -> bool:
        return not self._names or bool({variation.name, variation.kind} & self._names)

    def _effort(self, repeats: int | None, rounds: int | None) -> Effort:
        count = len(self._plan.pairs)
        if count > _FEW:
            usual = ROUNDS_TO_SEE_ALL if self._names else _ROUNDS_FOR_MANY
            return Effort(repeats or 0, rounds or usual)
        if rounds:
            return Effort(repeats or 1, rounds)
        seconds = _SECONDS_FOR_MORE_ROUNDS / count
        return Effort(repeats or _REPEATS_FOR_FEW, ROUNDS_TO_SEE_ALL, _MOST_ROUNDS, seconds)

    def _discover(self, setups: PortSetups) -> None:
        cases = [case for case, port in self._plan.pairs if port is setups.port]
        if cases and (not self._names or self._variables or self._names & {"environment", "heap"}):
            with scratch_folder() as place:
                bench = Bench(self._plan.suite, setups, cases[0], self._seed, place)
                discover(bench, self._variables, self._wanted)


def _places_to_search(trials: Sequence[Trial]) -> list[int]:
    failures = defaultdict(list)
    for at, trial in enumerate(trials):
        if not trial.steady:
            failures[trial.setups.port.name].append(at)
    return [
        at
        for own in failures.values()
        for at in own[: _SEARCHED_OF_MANY if len(own) > _FEW else None]
    ]
