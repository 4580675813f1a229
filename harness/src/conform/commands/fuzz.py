"""Try fresh input on the ports, and shrink the first on which one differs.

The input comes from --generator, from the suite's extension, or else from mutating the inputs of
the suite's cases (by default all). A round tries each kind of input once.
"""

import argparse
import itertools
import math
import os
import secrets
import shlex
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from conform import options
from conform.duel import Duel, challengers, reference_for
from conform.errors import ConformError
from conform.fuzz.campaign import Campaign
from conform.fuzz.kinds import GENERATED, MUTATED, choose_kinds
from conform.fuzz.rounds import trials
from conform.fuzz.source import SEED_LIMIT
from conform.fuzz.triage import DEFAULT_OUT, reference_option, triage
from conform.options import option_words
from conform.reports import publishing
from conform.reports.model import Report
from conform.reports.repeat import conform_command
from conform.selection import Selection
from conform.suite import Suite

_DEFAULT_SECONDS = 60


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case_options(parser)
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
        help=f"only this kind of input: {GENERATED}, {MUTATED} or an extension's; repeatable",
    )
    add("--generator", type=_words, metavar="'COMMAND'", help="gets a seed, and prints an input")
    add(
        "--arguments",
        type=_words,
        metavar="'WORDS'",
        help="the ports' arguments for generated input; with {input} it is a file of that name",
    )
    add(
        "--give-up",
        type=options.positive_seconds,
        metavar="SECONDS",
        help="pass over a generated or mutated input on which the reference takes longer",
    )
    add("--attempts", type=options.positive_integer, metavar="N", help="the most for shrinking")
    add(
        "--out",
        type=Path,
        default=DEFAULT_OUT,
        metavar="DIR",
        help=f"where cases are written (default: {DEFAULT_OUT})",
    )
    publishing.add_report_options(parser)


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    suite, selection = _with_options(suite, arguments), Selection.from_arguments(arguments)
    reference = reference_for(suite, selection, arguments.reference)
    ports = challengers(suite, selection, reference)
    out = arguments.out.expanduser()
    _check_folder(out)
    kinds = choose_kinds(suite, selection, [reference, *ports], _wanted_kinds(arguments))
    kinds = [replace(kind, attempts=arguments.attempts or kind.attempts) for kind in kinds]
    campaign = Campaign(suite, reference, ports, kinds)
    seed = secrets.randbelow(SEED_LIMIT) if arguments.seed is None else arguments.seed
    plan = trials(seed, list(campaign.kinds), _rounds(arguments), arguments.shard)
    opening = f"Seed {seed}: {', '.join(port.name for port in ports)} against {reference.name}."
    print(opening)
    is_counted = arguments.rounds and not (arguments.seconds or arguments.shard)
    campaign.run(plan, arguments.rounds * len(kinds) if is_counted else None, arguments.jobs)
    if not campaign.done:
        raise ConformError("this shard has no trial; raise --rounds or --seconds")
    words = _input_options(arguments)
    shard = f"-shard{arguments.shard.partition('/')[0]}" if arguments.shard else ""
    entries = list(campaign.entries(f"-{seed}{shard}"))
    for found in sorted(campaign.found.values(), key=lambda found: found.trial):
        duel = Duel(suite, reference, found.port)
        triaged = triage(duel, found, campaign.kinds[found.trial.kind], out, words)
        print(*triaged.lines(), sep="\n", end="\n\n")
        entries.append(triaged.entry())
    chosen = [word for name in arguments.ports for word in ("--port", name)]
    chosen += ports[0].option if arguments.cmd else option_words(selection.extension_options)
    chosen += [*reference_option(reference), *words]
    chosen += [f"--kind={kind}" for kind in arguments.kinds]
    chosen += [f"--{name}={v}" for name in ("shard", "start") if (v := vars(arguments)[name])]
    rounds = f"--rounds={max(campaign.done).round + 1 - arguments.start}"
    repeat = f"repeat:  {conform_command(suite, 'fuzz', *chosen, f'--seed={seed}', rounds)}"
    print(*campaign.notes(), *campaign.verdict_lines(), repeat, sep="\n")
    notes = [opening, *campaign.notes(), repeat]
    names = [port.name for port in ports]
    report = Report("fuzz", suite.name, entries, notes, shard=arguments.shard, ports=names)
    if campaign.uncompared and not campaign.found:
        raise ConformError(f"no input was compared on {', '.join(campaign.uncompared)}")
    return publishing.publish(report, arguments)


def _words(text: str) -> tuple[str, ...]:
    try:
        return tuple(shlex.split(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"cannot read {text!r}: {error}") from None


def _with_options(suite: Suite, arguments: argparse.Namespace) -> Suite:
    if arguments.generator == ():
        raise ConformError("the command of --generator is empty")
    given = {name: vars(arguments)[name] for name in ("generator", "arguments", "give_up")}
    given["generator_folder"] = Path.cwd() if arguments.generator else None
    changes = {name: value for name, value in given.items() if value is not None}
    settings = replace(suite.fuzz, **changes)
    if arguments.arguments is not None and not settings.generator:
        raise ConformError("--arguments goes with --generator; a mutated case has its own")
    return replace(suite, fuzz=settings)


def _wanted_kinds(arguments: argparse.Namespace) -> list[str]:
    """Naming a generator, or cases to mutate, asks for that kind."""
    names_cases = arguments.patterns or arguments.stages or arguments.keyword
    implied = [GENERATED] * bool(arguments.generator) + [MUTATED] * bool(names_cases)
    kinds: list[str] = arguments.kinds
    return kinds or implied


def _input_options(arguments: argparse.Namespace) -> list[str]:
    """The options, beside the seed and the kind, that decide the input."""
    commands = {name: vars(arguments)[name] for name in ("generator", "arguments")}
    values = {name: shlex.join(words) for name, words in commands.items() if words is not None}
    words = [*arguments.patterns, *(f"--stage={stage}" for stage in arguments.stages)]
    words += ["-k", arguments.keyword] if arguments.keyword else []
    return words + option_words({**values, "give_up": arguments.give_up})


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
