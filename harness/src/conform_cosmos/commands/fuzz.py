"""Try fresh games, saves, battles and doctrines against the reference.

A round tries each kind of input once. A port's first difference is shrunk, located and written out
as a golden case.
"""

import argparse
import itertools
import math
import os
import secrets
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from conform import options
from conform.errors import AGREE, DIFFER, ConformError
from conform.ports import Port
from conform.progress import Progress, as_done
from conform.reports.text import conform_command
from conform.selection import Selection
from conform.suite import Suite
from conform_cosmos.duel import challengers
from conform_cosmos.fuzz.rounds import Disagreement, Trial, kind_names, trials, try_ports
from conform_cosmos.fuzz.triage import DEFAULT_OUT, reference_option, triage
from conform_cosmos.invocation import SEED_LIMIT

_DEFAULT_SECONDS = 60


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_port_options(parser)
    options.add_reference_option(parser)
    options.add_shard_option(parser)
    options.add_jobs_option(parser)
    add = parser.add_argument
    seed = options.whole_number(0, SEED_LIMIT - 1)
    add("--seed", type=seed, metavar="N", help="default: a new one, which is printed")
    add(
        "--seconds",
        type=options.positive_seconds,
        metavar="N",
        help=f"start no round after this long (default without --rounds: {_DEFAULT_SECONDS})",
    )
    add("--rounds", type=options.positive_integer, metavar="N", help="at most this many")
    add("--start", type=seed, default=0, metavar="N", help="the first round (default: 0)")
    add(
        "--kind",
        dest="kinds",
        action="append",
        default=[],
        metavar="NAME",
        help=f"only this kind of input; repeatable ({', '.join(kind_names())})",
    )
    add(
        "--out",
        type=Path,
        default=DEFAULT_OUT,
        metavar="DIR",
        help=f"where cases are written (default: {DEFAULT_OUT})",
    )


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    reference = suite.reference_port(arguments.reference)
    ports = challengers(suite, Selection.from_arguments(arguments), reference)
    _check_folder(arguments.out)
    seed = secrets.randbelow(SEED_LIMIT) if arguments.seed is None else arguments.seed
    kinds = kind_names(arguments.kinds)
    plan = trials(seed, kinds, _rounds(arguments), arguments.shard)
    print(f"Seed {seed}: {', '.join(port.name for port in ports)} against {reference.name}.")
    campaign = _Campaign(suite, reference, ports)
    is_counted = arguments.rounds and not (arguments.seconds or arguments.shard)
    campaign.run(plan, arguments.rounds * len(kinds) if is_counted else None, arguments.jobs)
    if not campaign.done:
        raise ConformError("this shard has no trial; raise --rounds or --seconds")
    for found in sorted(campaign.found.values(), key=lambda found: found.trial):
        print(*triage(suite, reference, found, arguments.out), sep="\n", end="\n\n")
    print(*campaign.summary(), sep="\n")
    chosen = [word for port in ports if arguments.ports or arguments.cmd for word in port.option]
    chosen += [*reference_option(reference), *(f"--kind={kind}" for kind in arguments.kinds)]
    chosen += [f"--{name}={v}" for name in ("shard", "start") if (v := vars(arguments)[name])]
    rounds = f"--rounds={max(campaign.done).round + 1 - arguments.start}"
    print(f"repeat:  {conform_command(suite, 'fuzz', *chosen, f'--seed={seed}', rounds)}")
    return DIFFER if campaign.found else AGREE


def _check_folder(out: Path) -> None:
    """Fail before the run, not when there is a finding to lose."""
    nearest = next(path for path in (out, *out.absolute().parents) if path.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise ConformError(f"cannot write cases to {out}: {nearest} is not a writable folder")


def _rounds(arguments: argparse.Namespace) -> Iterator[int]:
    """Whole rounds only, so that their count repeats a timed run."""
    seconds = arguments.seconds or (math.inf if arguments.rounds else _DEFAULT_SECONDS)
    deadline = time.monotonic() + seconds
    for number in itertools.islice(itertools.count(arguments.start), arguments.rounds):
        yield number
        if time.monotonic() >= deadline:
            return


class _Campaign:
    def __init__(self, suite: Suite, reference: Port, ports: list[Port]) -> None:
        self._suite = suite
        self._reference = reference
        self._ports = ports
        self._inputs: Counter[str] = Counter()
        self.done: list[Trial] = []
        self.found: dict[str, Disagreement] = {}

    def run(self, plan: Iterator[Trial], total: int | None, jobs: int | None) -> None:
        work = as_done(
            lambda task: try_ports(self._suite, self._reference, task[1], task[0]),
            self._tasks(plan),
            jobs,
        )
        with Progress("fuzz, trials", total) as progress, closing(work):
            for (trial, _), verdicts in work:
                self.done.append(trial)
                self._inputs[trial.kind] += verdicts.inputs
                for found in verdicts.disagreements:
                    progress.clear()
                    self._record(found)
                progress.advance(failed=bool(verdicts.disagreements))

    def _tasks(self, plan: Iterator[Trial]) -> Iterator[tuple[Trial, list[Port]]]:
        """A port that has differed is left out of later trials; a broken reference ends them."""
        for trial in plan:
            ports = [port for port in self._ports if port.name not in self.found]
            if not ports or self._reference.name in self.found:
                return
            yield trial, ports

    def _record(self, found: Disagreement) -> None:
        """The earliest trial counts, whichever thread ends first."""
        earlier = self.found.get(found.port.name)
        if earlier is None:
            print(f"{found.port.name} differs; this repeats it: {' '.join(found.trial.options)}")
        if earlier is None or found.trial < earlier.trial:
            self.found[found.port.name] = found

    def summary(self) -> list[str]:
        counts = ", ".join(f"{self._inputs[kind]} {kind}" for kind in sorted(self._inputs))
        agreeing = [port.name for port in self._ports if port.name not in self.found]
        lines = [f"Inputs: {counts}."]
        lines += [f"No difference: {', '.join(agreeing)}"] if agreeing else []
        return lines + ([f"FAILED: {', '.join(sorted(self.found))}"] if self.found else [])
