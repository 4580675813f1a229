"""Which cases run on which ports: the one meaning of the selecting options, for all commands."""

import argparse
import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from conform.cases import Case, discover
from conform.errors import ConformError
from conform.extensions import LeftOut, answers
from conform.options import option_words
from conform.patterns import CaseIndex
from conform.ports import Port, port_from_command
from conform.rules import leeway_for
from conform.suite import Suite, user_path

T = TypeVar("T")


@dataclass(frozen=True)
class Selection:
    """What the selecting options ask for."""

    ports: Sequence[str] = ()
    cmd: str | None = None
    known_failures: str | None = None
    stages: Sequence[str] = ()
    patterns: Sequence[str] = ()
    keyword: str | None = None
    shard: str | None = None
    extension_options: Mapping[str, Any] = field(default_factory=dict)
    known_failures_text: str | None = None
    """The content of `known_failures` if it has been read, since a pipe gives it only once."""

    @classmethod
    def from_arguments(cls, arguments: argparse.Namespace) -> "Selection":
        given = vars(arguments)
        return cls(**{name: given[name] for name in cls.__dataclass_fields__ if name in given})


@dataclass(frozen=True)
class Plan:
    suite: Suite
    ports: list[Port]
    pairs: list[tuple[Case, Port]]
    known_failures: Mapping[str, frozenset[str]] = field(default_factory=dict)
    narrowed: Mapping[str, list[LeftOut]] = field(default_factory=dict)
    """By port: the selected cases that the suite's extension does not hold it to."""
    skipped: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """By case id and port name: why a rule skips that pair."""
    loosened: Mapping[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
    """By case id and port name: what the rules allow to differ."""
    whole: bool = False
    """Whether it holds every case, on every port that runs by default."""

    @property
    def left_out(self) -> list[str]:
        """The registered ports that a run without `--port` would have included."""
        if not any(port.registered and port.default for port in self.ports):
            return []
        chosen = {port.name for port in self.ports}
        rows = self.suite.ports
        return [name for name, port in rows.items() if port.default and name not in chosen]


def select_ports(suite: Suite, selection: Selection) -> list[Port]:
    if selection.cmd is not None:
        if selection.ports:
            raise ConformError("--cmd tests only that program, so it cannot go with --port")
        ports = [port_from_command(selection.cmd)]
    elif selection.ports:
        ports = [suite.port(name) for name in dict.fromkeys(selection.ports)]
    elif not (ports := [port for port in suite.ports.values() if port.default]):
        raise suite.no_ports_error()
    if option_words(selection.extension_options):
        ports = [replace(port, asked=selection.extension_options) for port in ports]
    if selection.known_failures is not None:
        if len(ports) != 1:
            raise ConformError("--known-failures needs exactly one port: add --port or --cmd")
        return [replace(ports[0], known_failures=user_path(selection.known_failures))]
    return ports


def require_ports(ports: Sequence[Port]) -> None:
    """Refuse to start while any port is missing or stale, naming every one."""
    if problems := [problem for port in ports if (problem := port.problem())]:
        raise ConformError("\n".join(problems))


def make_plan(suite: Suite, selection: Selection, ports: list[Port] | None = None) -> Plan:
    ports = select_ports(suite, selection) if ports is None else ports
    cases, unread = _read_cases(suite, selection)
    index = CaseIndex(cases)
    patterns = [_as_pattern(suite, text, index) for text in selection.patterns]
    for rule in suite.rules:
        _matching(index, rule.cases, unread, rule.where)
    known_failures = {
        port.name: _known_failures(port, selection.known_failures_text, index, unread)
        for port in ports
    }
    own = {
        port.name: _matching(index, port.cases, unread, f"`cases` of port {port.name}")
        for port in ports
    }
    if patterns:
        chosen = _matching(index, patterns, set(), "no case selected")
        cases = [case for case in cases if case.id in chosen]
    if selection.stages:
        cases = [case for case in cases if case.stage in selection.stages]
    wanted = _keyword_filter(selection.keyword)
    pairs = [
        (case, port)
        for case in cases
        for port in ports
        if (not port.cases or case.id in own[port.name]) and wanted(case, port)
    ]
    pairs, narrowed = _narrow(suite, ports, pairs, selection.extension_options)
    skipped, loosened = _allowed(suite, pairs)
    if not (pairs := take_shard(pairs, selection.shard, group=len(ports))):
        reasons = dict.fromkeys(each.reason for own in narrowed.values() for each in own)
        raise ConformError("; ".join(["no case selected", *reasons]))
    chosen_by = (selection.stages, patterns, selection.keyword, selection.shard, selection.ports)
    whole = not any(chosen_by) and not selection.cmd and not any(narrowed.values())
    return Plan(suite, ports, pairs, known_failures, narrowed, skipped, loosened, whole)


def names_cases(suite: Suite, words: Sequence[str]) -> bool:
    """Whether each word selects a case. In a suite that cannot be read, none does."""
    try:
        index = CaseIndex(_read_cases(suite, Selection(patterns=words))[0])
    except ConformError:
        return False
    return all(index.find(_as_pattern(suite, word, index)) for word in words)


def _read_cases(suite: Suite, selection: Selection) -> tuple[list[Case], set[str]]:
    """The cases, and the stages that were not read because nothing in them is selected."""
    if suite.stages and not suite.inputs:
        patterns = [_as_pattern(suite, text, None) for text in selection.patterns]
        stages = _stages_to_read(suite.stages, selection.stages, patterns)
        return discover(suite, stages), set(suite.stages) - set(stages)
    cases = discover(suite)
    _stages_to_read(list(dict.fromkeys(case.stage for case in cases)), selection.stages, ())
    return cases, set()


def _allowed(
    suite: Suite, pairs: list[tuple[Case, Port]]
) -> tuple[dict[tuple[str, str], str], dict[tuple[str, str], tuple[str, ...]]]:
    """What the rules skip and what they loosen. To skip everything would check nothing."""
    skipped, loosened = {}, {}
    for case, port in pairs if suite.rules or suite.inputs else ():
        leeway = leeway_for(suite, case, port)
        if leeway.skip:
            skipped[case.id, port.name] = leeway.skip
        elif labels := leeway.labels:
            loosened[case.id, port.name] = labels
    if pairs and len(skipped) == len(pairs):
        reasons = "; ".join(dict.fromkeys(skipped.values()))
        raise ConformError(f"no case selected but those that are skipped: {reasons}")
    return skipped, loosened


def _narrow(
    suite: Suite, ports: list[Port], pairs: list[tuple[Case, Port]], options: Mapping[str, Any]
) -> tuple[list[tuple[Case, Port]], dict[str, list[LeftOut]]]:
    """The pairs that the suite's extension leaves in, and what it leaves out."""
    narrowed = {}
    for port in ports:
        cases = [case for case, paired in pairs if paired is port]
        found = answers(suite, "narrow_cases", port=port, cases=cases, options=options)
        narrowed[port.name] = [each for each in found if each.cases]
    kept = [
        (case, port)
        for case, port in pairs
        if not any(case.id in each.cases for each in narrowed[port.name])
    ]
    return kept, narrowed


def held_cases(suite: Suite, port: Port, cases: Sequence[Case]) -> list[Case]:
    """Those of `cases` that the suite's extension holds `port` to."""
    pairs, _ = _narrow(suite, [port], [(case, port) for case in cases], port.asked)
    return [case for case, _ in pairs]


def take_shard(items: list[T], shard: str | None, group: int = 1) -> list[T]:
    """Part K of N, dealt in turn. Each `group` starts one further on, to mix slow and fast."""
    part, parts = parse_shard(shard)
    return [item for at, item in enumerate(items) if (at % group + at // group) % parts == part]


def parse_shard(shard: str | None) -> tuple[int, int]:
    """The part, counting from 0, and the number of parts."""
    if shard is None:
        return 0, 1
    found = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", shard)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise ConformError(f"--shard takes K/N with K from 1 to N, not {shard!r}")
    return int(found[1]) - 1, int(found[2])


def _as_pattern(suite: Suite, text: str, index: CaseIndex | None) -> str:
    """Accept a case's path, as a shell completes it, in place of its id. An id comes first."""
    if index.has(text) if index else os.path.isfile(f"{suite.cases_dir}/{text}.cmd"):
        return text
    path = Path(text)
    name = suite.id_of(path.parent.resolve() / path.name) if path.is_file() else None
    if name and index and not index.find(name):
        # The id keeps its ending where two tests share a stem, and follows a table's `name`.
        return index.id_at(path.parent.resolve() / path.name) or text
    return name or suite.id_of(path.resolve()) or text.removesuffix(".cmd")


def _stages_to_read(
    known: Sequence[str], stages: Sequence[str], patterns: Sequence[str]
) -> Sequence[str]:
    for stage in stages:
        if stage not in known:
            raise ConformError(f"no stage is named {stage!r}; there are: {', '.join(known)}")
    named = {pattern.partition("/")[0] for pattern in patterns}
    return stages or (sorted(named) if named and named <= set(known) else known)


def _matching(
    index: CaseIndex, patterns: Sequence[str], unread: set[str], where: str
) -> frozenset[str]:
    """The ids that `patterns` name. Each must name one, unless its stage was not read."""
    ids: set[str] = set()
    for pattern in dict.fromkeys(patterns):
        stage = pattern.partition("/")[0]
        may_be_elsewhere = stage in unread or (unread and re.search(r"[*?\[]", stage))
        if not (found := index.find(pattern)) and not may_be_elsewhere:
            raise ConformError(f"{where}: {pattern!r} names no case")
        ids.update(found)
    return frozenset(ids)


def read_known_failures(path: Path) -> str:
    """The text of a list of known failures, which may come through a pipe."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, ValueError) as error:
        raise ConformError(f"cannot read the known failures in {path}: {error}") from None


def _known_failures(
    port: Port, text: str | None, index: CaseIndex, unread: set[str]
) -> frozenset[str]:
    if port.known_failures is None:
        return frozenset()
    patterns = []
    for line in (read_known_failures(port.known_failures) if text is None else text).splitlines():
        # A `#` inside a word starts a comment only if the word is no case's name.
        whole = re.split(r"(?:^|\s)#", line)[0].strip()
        patterns.append(whole if "#" in whole and index.find(whole) else whole.partition("#")[0])
    where = f"stale entry in {port.known_failures}"
    return _matching(index, list(filter(None, patterns)), unread, where)


def _keyword_filter(keyword: str | None) -> Callable[[Case, Port], bool]:
    if not keyword:
        return lambda _case, _port: True
    # Pytest's own parser, so that -k means the same here and there.
    from _pytest.mark.expression import Expression

    try:
        expression = Expression.compile(keyword)
    except SyntaxError as error:
        raise ConformError(f"-k {keyword!r}: {error.msg}") from None

    def wanted(case: Case, port: Port) -> bool:
        def contains(word: str, /, **_: object) -> bool:
            return word.lower() in case.id.lower() or word.lower() in port.name.lower()

        return expression.evaluate(contains)

    return wanted
