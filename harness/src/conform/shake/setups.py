"""Fitting variations to a port, and checking that each one takes effect."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from conform.execute import Conditions, execute
from conform.outcome import Outcome
from conform.ports import Port, ShakeSetting
from conform.shake import probe
from conform.shake.variations import BASELINE_ENV, NotAppliedError, Variation
from conform.suite import Suite
from conform.visible import decode

_NO_SETTING = ShakeSetting()


@dataclass(frozen=True)
class Setup:
    """One variation, ready for one port. `banner` is what its runtime then says first."""

    name: str
    conditions: Conditions
    banner: bytes = b""


@dataclass(frozen=True)
class PortSetups:
    port: Port
    baseline: Conditions
    applied: list[Setup]
    not_applied: dict[str, str]


def fit_variations(
    suite: Suite, ports: Sequence[Port], variations: Sequence[Variation]
) -> list[PortSetups]:
    fitted = [PortSetups(port, _baseline(port), [], {}) for port in ports]
    for variation in variations:
        try:
            general = _verified(suite, variation)
        except (NotAppliedError, OSError) as reason:
            for each in fitted:
                each.not_applied[variation.name] = str(reason)
            continue
        for each in fitted:
            try:
                each.applied.append(_for_port(suite, each, variation, general))
            except NotAppliedError as reason:
                each.not_applied[variation.name] = str(reason)
    return fitted


def _baseline(port: Port) -> Conditions:
    return Conditions(env={**BASELINE_ENV, **port.shake.get("baseline", _NO_SETTING).env})


def _verified(suite: Suite, variation: Variation) -> Conditions:
    conditions = variation.prepare()
    if variation.kind in probe.FACTS:
        command = (sys.executable, "-I", "-S", probe.__file__, variation.kind)
        observer = Port("probe", command, suite.root)
        varied = replace(conditions, env={**BASELINE_ENV, **conditions.env})
        seen = _observe(suite, observer, varied)
        if seen == _observe(suite, observer, Conditions(env=BASELINE_ENV)):
            raise NotAppliedError(f"it has no effect here: a probe still sees `{seen}`")
    return conditions


def _for_port(suite: Suite, fitted: PortSetups, variation: Variation, general: Conditions) -> Setup:
    setting = fitted.port.shake.get(variation.kind, _NO_SETTING)
    if setting.skip:
        raise NotAppliedError(setting.skip)
    if variation.kind not in probe.FACTS and not (setting.probe or setting.banner):
        raise NotAppliedError(f"no `shake.{variation.kind}` setting says how to set it and see it")
    own = {name: _filled(text, variation.values) for name, text in setting.env.items()}
    conditions = replace(general, env={**fitted.baseline.env, **general.env, **own})
    if setting.probe:
        observer = replace(fitted.port, command=setting.probe)
        seen = _observe(suite, observer, conditions)
        if expected := _filled(setting.expect, variation.values):
            if expected not in seen:
                raise NotAppliedError(f"the port's probe sees `{seen}`, not `{expected}`")
        elif seen != _observe(suite, observer, conditions):
            raise NotAppliedError("the port's probe gives another answer each time")
        elif seen == _observe(suite, observer, fitted.baseline):
            raise NotAppliedError(f"it has no effect: the port's probe still sees `{seen}`")
    return Setup(variation.name, conditions, _filled(setting.banner, variation.values).encode())


def _observe(suite: Suite, observer: Port, conditions: Conditions) -> str:
    outcome = execute(suite, observer, (), stdin=b"a line of input\n", conditions=conditions)
    if outcome.fault or outcome.status:
        raise NotAppliedError(f"the probe failed: {_last_words(outcome)}")
    return decode(outcome.stdout).strip()


def _last_words(outcome: Outcome) -> str:
    return outcome.detail or decode(outcome.stderr).strip().rpartition("\n")[2]


def _filled(template: str, values: Mapping[str, str]) -> str:
    for name, value in values.items():
        template = template.replace(f"{{{name}}}", value)
    return template
