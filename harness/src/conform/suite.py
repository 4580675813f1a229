"""A suite: the `conform.toml` that names a program's stages, cases and ports."""

import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from conform.allowances import Rule, rule_from
from conform.errors import ConformError
from conform.fuzz.settings import FuzzSettings, read_fuzz_settings
from conform.input_sets import InputSet, common_folder, input_set_from
from conform.locate.settings import TraceSettings, read_trace_settings
from conform.ports import Port, port_from_command, port_from_row, rooted
from conform.shake.settings import (
    OwnVariation,
    ShakeSetting,
    read_own_variations,
    read_shake_settings,
)
from conform.surroundings import Environment, environment_from
from conform.table import Table

SUITE_FILE = "conform.toml"
FORMAT = 1
_NAME = re.compile(r"\w[\w.+-]*")


@dataclass(frozen=True)
class Suite:
    root: Path
    name: str
    program: str
    cases_dir: Path
    stages: tuple[str, ...]
    ports: Mapping[str, Port]
    reference: str
    reference_help: str
    guards: tuple[str, ...]
    alarms: tuple[re.Pattern[bytes], ...]
    timeout: float
    max_output: int
    extension: str
    installed: bool = False
    inputs: tuple[InputSet, ...] = ()
    inputs_dir: Path = Path()
    """The ids of the inputs are relative to it."""
    has_command_files: bool = True
    rules: tuple[Rule, ...] = ()
    environment: Environment = field(default_factory=Environment)
    shake: Mapping[str, ShakeSetting] = field(default_factory=dict)
    variations: Mapping[str, OwnVariation] = field(default_factory=dict)
    fuzz: FuzzSettings = field(default_factory=FuzzSettings)
    trace: TraceSettings | None = None

    def id_of(self, path: Path) -> str | None:
        """The id of the test or folder at `path`, if that is one of this suite's."""
        homes = [self.cases_dir] * self.has_command_files + [self.inputs_dir] * bool(self.inputs)
        for home in homes:
            if path.is_relative_to(home) and os.path.exists(path):
                name = path.relative_to(home).as_posix()
                return "*" if path == home else name if path.is_dir() else os.path.splitext(name)[0]
        return None

    def port(self, name: str) -> Port:
        if name in self.ports:
            return self.ports[name]
        if not self.ports:
            raise self.no_ports_error()
        raise ConformError(f"no port is named {name!r}; there are: {', '.join(self.ports)}")

    def no_ports_error(self) -> ConformError:
        return ConformError(
            f"this copy of the {self.name} suite registers no port to run; "
            "name your program with --cmd 'COMMAND', or a checkout with --suite DIR"
        )

    def reference_port(self, command: str | None = None) -> Port:
        """The reference, ready to run: `command`, else $CONFORM_REFERENCE, else the suite's."""
        if command := command or os.environ.get("CONFORM_REFERENCE"):
            port = port_from_command(command, "reference")
        elif self.reference in self.ports:
            port = self.ports[self.reference]
        else:
            raise ConformError(
                "this command needs the reference program: supply it with --reference 'COMMAND' "
                f"or the variable CONFORM_REFERENCE. {self.reference_help}".strip()
            )
        port.require()
        return port


def load_suite(directory: Path) -> Suite:
    root = directory.resolve()
    top = _read(root / SUITE_FILE)
    if top.number("format", FORMAT) != FORMAT:
        raise top.error(f"this conform reads format {FORMAT} only")
    rows = top.table("ports")
    tests = top.tables("inputs")
    program = top.text("program", "program" if tests else None)
    inputs = tuple(input_set_from(row, program) for row in tests)
    inputs_dir = common_folder(root, inputs) if inputs else root
    has_command_files = not inputs or "cases" in top.values
    cases_dir = (root / top.text("cases", "golden")).resolve()
    suite = Suite(
        root=root,
        name=top.text("name", program if "program" in top.values else root.name),
        program=program,
        cases_dir=cases_dir if has_command_files else inputs_dir,
        stages=top.texts("stages", required="stages" in top.values),
        ports={name: port_from_row(name, rows.table(name), root) for name in rows.values},
        reference=top.text("reference", ""),
        reference_help=top.text("reference_help", ""),
        guards=top.texts("guards"),
        alarms=_alarms(top),
        timeout=top.number("timeout", 60),
        max_output=int(top.number("max_output", 16 << 20)),
        extension=top.text("extension", ""),
        inputs=inputs,
        inputs_dir=inputs_dir,
        fuzz=read_fuzz_settings(top.table("fuzz")),
        trace=read_trace_settings(top.table("trace")),
        has_command_files=has_command_files,
        environment=environment_from(top.table("environment"), root),
        shake=read_shake_settings(top.table("shake"), lambda words: rooted(words, root)),
        variations=read_own_variations(top.table("variations"), lambda words: rooted(words, root)),
    )
    suite = replace(suite, rules=_rules(suite, top))
    top.finish()
    _check_names(suite, top)
    return suite


def enclosing_suite(path: Path) -> Path | None:
    """The nearest folder at or above `path` that holds a suite's file."""
    return next((each for each in (path, *path.parents) if (each / SUITE_FILE).is_file()), None)


def find_suite(directory: str | None) -> Suite:
    """`--suite`, else the suite around here, else $CONFORM_SUITE, else the installed one."""
    chosen = directory or enclosing_suite(Path.cwd()) or os.environ.get("CONFORM_SUITE")
    return load_suite(user_path(chosen)) if chosen else _installed_suite()


def user_path(text: str | Path) -> Path:
    """A path from an option. No shell expands the `~` of `--option=~/file`, so this does."""
    return Path(text if os.path.lexists(text) else os.path.expanduser(text)).absolute()


def _installed_suite() -> Suite:
    from importlib.metadata import entry_points

    for entry in entry_points(group="conform.suites"):
        # A package carries cases, but none of the programs that its rows describe.
        return replace(load_suite(entry.load()), ports={}, guards=(), installed=True)
    raise ConformError(f"no {SUITE_FILE} here or above; name a suite's folder with --suite DIR")


def _read(path: Path) -> Table:
    try:
        return Table(tomllib.loads(path.read_text(encoding="utf-8-sig")), str(path))
    except OSError as error:
        raise ConformError(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise ConformError(f"{path}: {error}") from None


def _rules(suite: Suite, top: Table) -> tuple[Rule, ...]:
    def as_pattern(text: str) -> str:
        is_id = (suite.cases_dir / text).is_dir() and ".." not in text and text != "."
        return text if is_id else suite.id_of(Path(os.path.normpath(suite.root / text))) or text

    rules = tuple(rule_from(row, as_pattern) for row in top.tables("rules"))
    for rule in rules:
        if not rule.has_effect:
            raise ConformError(f"{rule.where}: it allows nothing; `skip` takes a reason")
    return rules


def _alarms(top: Table) -> tuple[re.Pattern[bytes], ...]:
    try:
        return tuple(re.compile(text.encode(), re.MULTILINE) for text in top.texts("alarms"))
    except re.error as error:
        raise top.error(f"`alarms` holds a bad regular expression: {error}") from None


def _check_names(suite: Suite, top: Table) -> None:
    for name in (*suite.stages, *suite.ports):
        if not _NAME.fullmatch(name):
            raise top.error(f"{name!r} cannot be a name: use letters, digits and . + - _")
    if len(set(suite.stages)) != len(suite.stages):
        raise top.error("`stages` lists a stage twice")
    named = [port for rule in suite.rules for port in rule.ports]
    named += [port for each in suite.inputs for comment in each.comments for port in comment.ports]
    for name in filter(None, (suite.reference, *suite.guards, *named)):
        if name not in suite.ports:
            raise top.error(f"there is no row [ports.{name}]")
