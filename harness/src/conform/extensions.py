"""Loading the extension that a suite names, and calling its hooks (see `conform.hookspecs`).

The extension is a module. Its functions named `conform_*` are hooks, and so are those of the
modules that it lists in `conform_plugins`. A package without that list is searched by place too:
`PACKAGE.commands.NAME` is a command, and each module of `PACKAGE.hooks` may define
`explain_failure(run, result)` and `summarize(run)`.
"""

import argparse
import importlib
import importlib.util
import inspect
import pkgutil
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from conform.errors import ConformError
from conform.suite import Suite
from conform.visible import visible

if TYPE_CHECKING:
    from pluggy import HookImpl, PluginManager

_PREFIX = "conform_"
_IRREPLACEABLE = ("run", "bless", "shake", "ports")


@dataclass(frozen=True)
class LeftOut:
    """The ids of cases that a port is not held to. Reports count them and give the reason."""

    cases: frozenset[str]
    reason: str


def command_modules(suite: Suite | None) -> dict[str, str]:
    """Module names by command. None is imported here, so a command pays only for itself."""
    own = _by_command(_modules_of("conform.commands"))
    added = _by_command(_found_by_place(suite, "commands"))
    for commands in answers(suite, "commands"):
        added |= commands
    return own | added | {name: own[name] for name in _IRREPLACEABLE}


def answers(suite: Suite | None, hook: str, **arguments: object) -> list[Any]:
    """What each `conform_HOOK` returns, in the order of the modules, but for `None`."""
    if suite is None or not suite.extension:
        return []
    caller = getattr(_manager(suite.root, suite.extension).hook, _PREFIX + hook)
    return list(caller(suite=suite, **arguments))


def defines(suite: Suite, hook: str) -> bool:
    """Whether the suite's extension has a `conform_HOOK`."""
    if not suite.extension:
        return False
    return bool(getattr(_manager(suite.root, suite.extension).hook, _PREFIX + hook).get_hookimpls())


def add_options(suite: Suite | None, command: str, parser: argparse.ArgumentParser) -> list[str]:
    """Let the extension add its options, and return the names under which they are parsed."""
    # argparse has no public list of a parser's options.
    actions = parser._actions
    known = len(actions)
    answers(suite, "add_options", command=command, parser=parser)
    return [action.dest for action in actions[known:]]


def call_hooks(suite: Suite, hook: str, *arguments: object) -> list[str]:
    """The printable lines of every answer. A broken hook must not hide the run's own result."""
    lines: list[str] = []
    for name, call in _text_hooks(suite, hook, arguments):
        try:
            text = call()
        except Exception as error:  # noqa: BLE001
            text = f"{name} failed: {type(error).__name__}: {error}"
        lines += map(visible, text.rstrip("\n").split("\n") if text else ())
    return lines


def _text_hooks(
    suite: Suite, hook: str, arguments: tuple[object, ...]
) -> Iterator[tuple[str, Callable[[], Any]]]:
    if not suite.extension:
        return
    caller = getattr(_manager(suite.root, suite.extension).hook, _PREFIX + hook, None)
    if caller:
        given = dict(zip(caller.spec.argnames, arguments, strict=True))
        implementations: list[HookImpl] = caller.get_hookimpls()
        for each in reversed(implementations):
            call = partial(each.function, *(given[name] for name in each.argnames))
            yield f"{each.plugin_name}.{caller.name}", call
    for module in _found_by_place(suite, "hooks"):
        yield f"{module}.{hook}", partial(_call_by_place, module, hook, arguments)


def _call_by_place(module: str, hook: str, arguments: tuple[object, ...]) -> str | None:
    function = getattr(importlib.import_module(module), hook, None)
    return function(*arguments) if function else None


@cache
def _manager(root: Path, extension: str) -> "PluginManager":
    import pluggy

    from conform import hookspecs

    manager = pluggy.PluginManager("conform")
    manager.add_hookspecs(hookspecs)
    known = [name for name in vars(hookspecs) if name.startswith(_PREFIX)]
    top = _load(root, extension)
    modules = [top, *(_load(root, name) for name in getattr(top, "conform_plugins", ()))]
    # Pluggy calls the latest first.
    for module in reversed(modules):
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if name in known:
                pluggy.HookimplMarker("conform")(function)
            elif name.startswith(_PREFIX) and function.__module__ == module.__name__:
                raise ConformError(
                    f"{module.__name__}.{name} is no hook; there are: {', '.join(known)}"
                )
        try:
            manager.register(module)
        except pluggy.PluginValidationError as error:
            raise ConformError(f"cannot load the extension {extension}: {error}") from None
    return manager


def _load(root: Path, module: str) -> ModuleType:
    if str(root) not in sys.path:
        sys.path.append(str(root))
    try:
        return importlib.import_module(module)
    except (ImportError, SyntaxError) as error:
        raise ConformError(f"cannot load the extension {module}: {error}") from None


def _found_by_place(suite: Suite | None, folder: str) -> list[str]:
    if suite is None or not suite.extension:
        return []
    top = _load(suite.root, suite.extension)
    if hasattr(top, "conform_plugins") or not hasattr(top, "__path__"):
        return []
    return _modules_of(f"{suite.extension}.{folder}")


def _modules_of(package: str) -> list[str]:
    spec = importlib.util.find_spec(package)
    found = pkgutil.iter_modules(spec.submodule_search_locations or []) if spec else ()
    return sorted(f"{package}.{module.name}" for module in found if module.name[0] != "_")


def _by_command(modules: list[str]) -> dict[str, str]:
    return {module.rpartition(".")[2].replace("_", "-"): module for module in modules}
