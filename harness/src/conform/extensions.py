"""Finding commands and hooks, in the engine and in the package that a suite names.

`PACKAGE.commands.NAME` is the command `conform NAME` (`_` stands for `-`). Its docstring is the
help; it defines `configure(parser)` and `main(arguments, suite) -> int`.

Each module of `PACKAGE.hooks` may define `explain_failure(run, result)`, called for a run's first
failure, and `summarize(run)`. Both return text or `None`.
"""

import importlib
import importlib.util
import pkgutil
import sys

from conform.errors import ConformError
from conform.suite import Suite
from conform.visible import visible


def command_modules(suite: Suite | None) -> dict[str, str]:
    """Module names by command. None is imported here, so a command pays only for itself."""
    modules = [*_extension_modules(suite, "commands"), *_modules_of("conform.commands")]
    return {module.rpartition(".")[2].replace("_", "-"): module for module in modules}


def call_hooks(suite: Suite, hook: str, *arguments: object) -> list[str]:
    """The printable lines of every answer. A broken hook must not hide the run's own result."""
    lines: list[str] = []
    for module in _extension_modules(suite, "hooks"):
        try:
            function = getattr(importlib.import_module(module), hook, None)
            text = function(*arguments) if function else None
        except Exception as error:  # noqa: BLE001
            text = f"{module}.{hook} failed: {type(error).__name__}: {error}"
        lines += map(visible, text.rstrip("\n").split("\n") if text else ())
    return lines


def _extension_modules(suite: Suite | None, room: str) -> list[str]:
    if suite is None or not suite.extension:
        return []
    if str(suite.root) not in sys.path:
        sys.path.append(str(suite.root))
    try:
        return _modules_of(f"{suite.extension}.{room}")
    except ImportError as error:
        raise ConformError(f"cannot load the extension {suite.extension}: {error}") from None


def _modules_of(package: str) -> list[str]:
    spec = importlib.util.find_spec(package)
    found = pkgutil.iter_modules(spec.submodule_search_locations or []) if spec else ()
    return sorted(f"{package}.{module.name}" for module in found if module.name[0] != "_")
