"""Loading a suite's own Python functions, which its file names as `module:function`."""

import importlib
import importlib.util
import sys
import threading
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from conform.errors import ConformError

_lock = threading.RLock()


def load_function(root: Path, name: str) -> Callable[..., Any]:
    """The module is a file in or below `root`, with or without `.py`, or else an installed one."""
    module, _, function = name.rpartition(":")
    if not module:
        raise ConformError(f"{name!r} must have the form module:function")
    try:
        with _lock:
            found: Callable[..., Any] = getattr(_load(root, module), function)
    except Exception as error:  # noqa: BLE001
        raise ConformError(f"cannot load {name}: {describe_error(error, root)}") from None
    return found


def describe_error(error: Exception, root: Path) -> str:
    """An exception on one line, with the last place in the suite's own code that it passed."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(root)]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{place}"


@cache
def _load(root: Path, module: str) -> ModuleType:
    if str(root) not in sys.path:
        sys.path.append(str(root))
    path = root / f"{module.removesuffix('.py')}.py"
    # By its path, so that a file named like one of Python's own modules is the one that loads.
    spec = importlib.util.spec_from_file_location(f"conform_glue_{path.stem}", path)
    if not (path.is_file() and spec and spec.loader):
        return importlib.import_module(module)
    loaded = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(loaded)
    return loaded
