"""The kinds of input that a suite has: from a generator, from its extension, or by mutation."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from subprocess import DEVNULL

from conform.case_invocation import invocation_of, with_fresh_input
from conform.cases import Case
from conform.errors import ConformError
from conform.extensions import answers
from conform.findings import describe_fault, quote
from conform.fuzz.mutation import can_mutate, mutants
from conform.fuzz.source import SEED_LIMIT, Kind, Source
from conform.invocation import Invocation
from conform.ports import Port
from conform.process import Limits, run_process
from conform.selection import Plan, Selection, make_plan
from conform.suite import Suite
from conform.surroundings import caller_environment

GENERATED = "generated"
MUTATED = "mutated"


def choose_kinds(
    suite: Suite, selection: Selection, ports: list[Port], wanted: Sequence[str]
) -> list[Kind]:
    """Those that are `wanted`, or else the suite's own. The first of `ports` is the reference."""
    own = answers(suite, "fuzz_kinds", options=selection.extension_options)
    kinds: dict[str, Kind] = {kind.name: kind for kinds in own for kind in kinds}
    if suite.fuzz.generator:
        kinds[GENERATED] = _generated(suite)
    if unknown := [name for name in wanted if name not in (*kinds, MUTATED)]:
        if unknown[0] == GENERATED:
            raise ConformError("the kind `generated` needs --generator, or `generator` in [fuzz]")
        known = ", ".join([*kinds, MUTATED])
        raise ConformError(f"no kind is named {unknown[0]!r}; there are: {known}")
    if MUTATED in wanted or not kinds:
        kinds[MUTATED] = _mutated(suite, selection, ports)
    return [kind for name, kind in kinds.items() if not wanted or name in wanted]


def _generated(suite: Suite) -> Kind:
    make = with_fresh_input(suite)

    def generate(source: Source) -> Iterator[Invocation]:
        yield make(_generator_output(suite, (source.seed + source.round) % SEED_LIMIT))

    return Kind(GENERATED, generate, give_up=suite.fuzz.give_up)


def _generator_output(suite: Suite, seed: int) -> bytes:
    settings = suite.fuzz
    command = [*(word.replace("{root}", str(suite.root)) for word in settings.generator), str(seed)]
    folder = os.fspath(settings.generator_folder or suite.root)
    outcome = run_process(
        command,
        directory=folder,
        env={**caller_environment(), "PWD": folder},
        stdin=DEVNULL,
        limits=Limits(suite.timeout, suite.max_output),
    )
    if outcome.fault or outcome.status:
        failure = describe_fault(outcome)
        if not outcome.fault:
            failure = replace(failure, headline=f"exit status {outcome.status}")
        shown = " ".join(map(quote, command))
        raise ConformError("\n".join([f"the generator `{shown}` failed:", *failure.lines()]))
    return outcome.stdout


def _mutated(suite: Suite, selection: Selection, ports: list[Port]) -> Kind:
    """The originals do not depend on the ports, so that one port repeats what several found."""
    plan = make_plan(suite, replace(selection, shard=None), ports)
    held = {(case.id, port.name) for case, port in plan.pairs if _is_held(plan, case, port)}
    cases = [case for case, port in plan.pairs if port is ports[0] and (case.id, port.name) in held]
    # A mutant of a refused input is mostly refused for the same reason, so the others count more.
    accepted = [case for case in cases if case.expected(needs_stdout=False).status == 0]
    originals = list(filter(can_mutate, map(invocation_of, cases)))
    originals += list(filter(can_mutate, map(invocation_of, accepted))) * 3
    if not originals:
        raise ConformError(
            "no case has an input to mutate: standard input, a file or a number among its "
            "arguments; name a program that prints input with --generator 'COMMAND'"
        )

    def applies(port: Port, invocation: Invocation) -> bool:
        return invocation.origin is not None and (invocation.origin.id, port.name) in held

    generate = partial(mutants, originals=originals)
    return Kind(MUTATED, generate, applies=applies, give_up=suite.fuzz.give_up)


def _is_held(plan: Plan, case: Case, port: Port) -> bool:
    """Not where the suite already knows that the port differs."""
    is_excused = (case.id, port.name) in plan.skipped or case.id in plan.known_failures[port.name]
    return not is_excused and not any(source.own for source in case.sources(port).values())
