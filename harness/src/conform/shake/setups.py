"""Fitting variations to a port, and checking that each one takes effect."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from conform.execute import Conditions, execute
from conform.ports import Port, ShakeSetting
from conform.scratch import scratch_folder
from conform.shake import probe
from conform.shake.stage import BASELINE_ENV, HASH_SEED_VARIABLES, JAVA_OPTIONS, Means, Pins, Stage
from conform.shake.tools import NotAppliedError
from conform.shake.variations import Variation
from conform.suite import Suite
from conform.surroundings import caller_environment
from conform.visible import decode

_NO_SETTING = ShakeSetting()
# Runtimes check their caches against the times of these.
_CODE_SUFFIXES = (".py", ".pyc", ".jar", ".jsa", ".dll", ".so")
_MOST_NAMED_FILES = 200


@dataclass(frozen=True)
class Setup:
    """One variation, ready for one port. `banner` is what its runtime then says."""

    variation: Variation
    env: Mapping[str, str] = field(default_factory=dict)
    banner: bytes = b""

    @property
    def name(self) -> str:
        return self.variation.name

    @property
    def kind(self) -> str:
        return self.variation.kind

    @property
    def conditions(self) -> Conditions:
        """Only its variables, for running something under it without the rest of `shake`."""
        with scratch_folder() as place:
            stage = Stage(place, dict(BASELINE_ENV), {})
            self.apply(stage, Random(0))
        return Conditions(env=stage.variables())

    def apply(self, stage: Stage, draw: Random) -> None:
        self.variation.change(stage, draw)
        stage.set_variables(self.env)


@dataclass(frozen=True)
class PortSetups:
    """What can be varied for one port, and why the rest cannot."""

    port: Port
    means: Means
    baseline: ShakeSetting
    named_inodes: tuple[int, ...] = ()
    applied: list[Setup] = field(default_factory=list)
    not_applied: dict[str, str] = field(default_factory=dict)

    def stage(self, place: str, draw: Random, pins: Pins, fixed: Iterable[str] = ()) -> Stage:
        """Everything pinned, but for the variables that the port or the suite has `fixed`."""
        stage = Stage.pinned(place, draw, pins)
        stage.named_inodes = self.named_inodes
        for name in (*fixed, *self.port.env):
            if name != "LSAN_OPTIONS":
                stage.env.pop(name, None)
        if options := {**caller_environment(), **self.port.env}.get(JAVA_OPTIONS):
            stage.java_options.append(options)
        stage.set_variables(self.baseline.env)
        return stage


def fit_variations(
    suite: Suite, ports: Sequence[Port], variations: Sequence[Variation]
) -> list[PortSetups]:
    """For each port, sort `variations` into those that it can have and those that it cannot."""
    means = Means.of_this_machine()
    useless = {each.name: _why_useless(suite, each) for each in variations}
    fitted = []
    for port in ports:
        baseline = _setting(suite, port, "baseline")
        own = replace(means, no_supervisor=baseline.skip, no_namespace=baseline.skip)
        setups = PortSetups(port, own if baseline.skip else means, baseline, _named_inodes(port))
        for variation in variations:
            fit(suite, setups, variation, useless[variation.name])
        fitted.append(setups)
    return fitted


def fit(suite: Suite, setups: PortSetups, variation: Variation, obstacle: str = "") -> None:
    """Add one variation to what is applied to a port, or to what is not."""
    setting = _setting(suite, setups.port, variation.kind, variation.name)
    try:
        if reason := setting.skip or obstacle or variation.obstacle(setups.means):
            raise NotAppliedError(reason)
        setups.applied.append(_for_port(suite, setups, variation, setting))
    except NotAppliedError as reason:
        setups.not_applied[variation.name] = str(reason)


def suite_variations(suite: Suite) -> list[Variation]:
    """Those of the suite's `[variations]` table."""

    def change(own: Mapping[str, str], wrapper: Sequence[str], stage: Stage, _: Random) -> None:
        if wrapper and shutil.which(wrapper[0]) is None:
            raise NotAppliedError(f"its wrapper {wrapper[0]} is missing")
        stage.set_variables(own)
        stage.inner_wrapper += tuple(wrapper)

    return [
        Variation(name, name, partial(change, own.env, own.wrapper))
        for name, own in suite.variations.items()
    ]


def _setting(suite: Suite, port: Port, *names: str) -> ShakeSetting:
    """The suite's and then the port's tables for `names`; a later one goes before an earlier."""
    merged = _NO_SETTING
    for table in (suite.shake, port.shake):
        for setting in (table[name] for name in names if name in table):
            given = {key: value for key, value in vars(setting).items() if value}
            given["env"] = {**merged.env, **setting.env}
            merged = replace(merged, **given)
    return merged


def _why_useless(suite: Suite, variation: Variation) -> str:
    try:
        with scratch_folder() as place:
            variation.change(Stage(place, {}, {}), Random(0))
        if variation.kind in probe.FACTS:
            command = (sys.executable, "-I", "-S", probe.__file__, variation.kind)
            seen = _observe(suite, Port("probe", command, suite.root), Setup(variation).conditions)
            if seen in probe.UNVARIED:
                return f"it has no effect here: a probe still sees `{seen}`"
    except (NotAppliedError, OSError) as reason:
        return str(reason)
    return ""


def _for_port(
    suite: Suite, fitted: PortSetups, variation: Variation, setting: ShakeSetting
) -> Setup:
    own = {name: _filled(text, variation.values) for name, text in setting.env.items()}
    if variation.kind == "hash-seed":
        # A seed in the port's row is part of the program.
        row = fitted.port.env
        own = {name: row[name] for name in HASH_SEED_VARIABLES if name in row} | own
    setup = Setup(variation, own, _filled(setting.banner, variation.values).encode())
    if setting.probe:
        observer = replace(fitted.port, command=setting.probe)
        baseline = Conditions(env={**BASELINE_ENV, **fitted.baseline.env})
        seen = _observe(suite, observer, setup.conditions)
        if expected := _filled(setting.expect, variation.values):
            if expected not in seen:
                raise NotAppliedError(f"the port's probe sees `{seen}`, not `{expected}`")
        elif seen != _observe(suite, observer, setup.conditions):
            raise NotAppliedError("the port's probe gives another answer each time")
        elif seen == _observe(suite, observer, baseline):
            raise NotAppliedError(f"it has no effect: the port's probe still sees `{seen}`")
    return setup


def _observe(suite: Suite, observer: Port, conditions: Conditions) -> str:
    outcome = execute(suite, observer, (), conditions=conditions)
    if outcome.fault or outcome.status:
        last_words = outcome.detail or decode(outcome.stderr).strip().rpartition("\n")[2]
        raise NotAppliedError(f"the probe failed: {last_words}")
    return decode(outcome.stdout).strip()


def _filled(template: str, values: Mapping[str, str]) -> str:
    for name, value in values.items():
        template = template.replace(f"{{{name}}}", value)
    return template


def _named_inodes(port: Port) -> tuple[int, ...]:
    """Of the files that the command names where they lie, and of those in a folder so named."""

    def inodes() -> Iterator[int]:
        for named in map(Path, filter(os.path.isabs, port.command[1:])):
            with suppress(OSError):
                paths = [named, *named.iterdir()] if named.is_dir() else [named]
                yield from (p.lstat().st_ino for p in paths if p.suffix not in _CODE_SUFFIXES)

    return tuple(islice(inodes(), _MOST_NAMED_FILES))
