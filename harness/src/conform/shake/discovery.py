"""A first look at a port: which variables it may read, and what cannot reach it."""

import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from conform.shake.bench import Bench
from conform.shake.setups import fit
from conform.shake.tools import NotAppliedError
from conform.shake.variables import mentioned_variables, own_texts, variable_variations
from conform.shake.variations import Variation
from conform.shake.witness import readings

_UNSEEN = "environment-unset"


def discover(bench: Bench, named: Iterable[str], wanted: Callable[[Variation], bool]) -> None:
    """Add the `wanted` variations of single variables to the bench's port, `named` among them."""
    setups, port = bench.setups, bench.setups.port
    texts = own_texts(port.command, port.source_files())
    fixed = {*port.env, *setups.baseline.env, *bench.suite.environment.variables}
    names = set(mentioned_variables(texts))
    try:
        asked = {reading.variable for reading in readings(bench)}
    except NotAppliedError as reason:
        _drop(bench, _UNSEEN, "environment", str(reason))
    else:
        # What only the runtime asks for is not the program's business.
        names |= {name for name in asked if any(name.encode() in text for text in texts)}
        if not asked:
            _note_static_program(bench)
    for variation in filter(wanted, variable_variations(named, fixed, names, texts)):
        fit(bench.suite, setups, variation)


def _note_static_program(bench: Bench) -> None:
    reason = "nothing can be preloaded into a static program to see which variables it asks for"
    _drop(bench, _UNSEEN, "environment", reason)
    program = shutil.which(bench.setups.port.command[0])
    if program and b"MALLOC_PERTURB_" not in Path(program).read_bytes():
        _drop(bench, "heap", "heap", "the program is static and does not use glibc's malloc")


def _drop(bench: Bench, name: str, kind: str, reason: str) -> None:
    """List `name` as not applied, if its kind was asked for."""
    applied = bench.setups.applied
    if any(setup.kind == kind for setup in applied):
        bench.setups.not_applied[name] = reason
        applied[:] = [setup for setup in applied if setup.name != name]
