"""Runs the Python port in the browser as a shell would. The builder only reads this file's text.

Bytes cross to JavaScript as strings with one character for each byte.
"""

import importlib
import io
import json
import os
import runpy
import shutil
import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from types import FrameType
from typing import Any

SOURCES = "/lab/"
WORK = Path("/work")
STREAMS = [Path("/tmp", name) for name in ("stdin", "stdout", "stderr")]
BYTES = "latin-1"
MAX_PRINTED = 20_000


class EndlessLoop(BaseException):
    """Not an `Exception`, which the learner's code might catch. Its argument is the frames."""


class Watch:
    """Hears a signal after every so many steps. The loop is in the deepest frame that stays."""

    def __init__(self, signals_allowed: int) -> None:
        self._left = self._allowed = signals_allowed
        self._staying: list[FrameType] = []

    def hear(self, _: int, frame: FrameType | None) -> None:
        self._left -= 1
        stack = [each for each, _ in traceback.walk_stack(frame)]
        is_early = self._left >= self._allowed // 2
        self._staying = stack if is_early else [each for each in self._staying if each in stack]
        if self._left <= 0:
            raise EndlessLoop([(each, each.f_lineno) for each in self._staying])


class Notepad(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: MAX_PRINTED - self.tell()])
        return len(text)


def load(sources: str) -> None:
    shutil.rmtree(SOURCES, ignore_errors=True)
    _write_tree(Path(SOURCES), json.loads(sources), "utf-8")
    importlib.invalidate_caches()


def run(request: str, signals_allowed: int) -> str:
    asked = json.loads(request)
    os.chdir("/")
    shutil.rmtree(WORK, ignore_errors=True)
    _write_tree(WORK, asked["given"], BYTES)
    os.chdir(WORK)
    notepad = Notepad()
    # The port writes to the descriptors, so `print` is free for the learner's own notes.
    with _streams(asked["stdin"]), redirect_stdout(notepad), redirect_stderr(notepad):
        ending = _run_port(asked["args"], Watch(signals_allowed))
    _, stdout, stderr = map(_read, STREAMS)
    files = {str(path.relative_to(WORK)): _read(path) for path in WORK.rglob("*") if path.is_file()}
    written = {"stdout": stdout, "stderr": stderr, "files": files, "printed": notepad.getvalue()}
    return json.dumps(ending | written)


def _run_port(arguments: list[str], watch: Watch) -> dict[str, Any]:
    # As in a new process, nothing that an earlier case left in a module remains.
    for name in [name for name in sys.modules if name.partition(".")[0] == "cosmos"]:
        del sys.modules[name]
    sys.argv = ["cosmos", *arguments]
    try:
        signal.signal(signal.SIGINT, watch.hear)
        try:
            runpy.run_module("cosmos", run_name="__main__")
        finally:
            signal.signal(signal.SIGINT, _ignore)
    except SystemExit as ending:
        return {"status": ending.code if isinstance(ending.code, int) else int(bool(ending.code))}
    except BaseException as error:  # noqa: BLE001 - whatever the learner's code raises is shown
        return {"status": 1, "crash": _crash(error)}
    return {"status": 0}


def _crash(error: BaseException) -> dict[str, Any]:
    is_endless = isinstance(error, EndlessLoop)
    frames = error.args[0] if is_endless else list(traceback.walk_tb(error.__traceback__))[::-1]
    places = [(frame.f_code.co_filename, line) for frame, line in frames]
    message = str(error)
    if isinstance(error, SyntaxError):
        places, message = [(error.filename, error.lineno)], error.msg
    return {
        "isEndless": is_endless,
        "message": "" if is_endless else f"{type(error).__name__}: {message}",
        "places": [
            {"path": path.removeprefix(SOURCES), "line": line or 1}
            for path, line in places
            if path and path.startswith(SOURCES)
        ],
    }


@contextmanager
def _streams(given: str) -> Iterator[None]:
    STREAMS[0].write_bytes(given.encode(BYTES))
    kept = [os.dup(number) for number in range(len(STREAMS))]
    for number, path in enumerate(STREAMS):
        with path.open("wb" if number else "rb") as stream:
            os.dup2(stream.fileno(), number)
    try:
        yield
    finally:
        for number, descriptor in enumerate(kept):
            os.dup2(descriptor, number)
            os.close(descriptor)


def _write_tree(root: Path, files: dict[str, str], encoding: str) -> None:
    root.mkdir()
    for name, content in files.items():
        folder = root / name if name.endswith("/") else (root / name).parent
        folder.mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            (root / name).write_bytes(content.encode(encoding, "replace"))


def _read(path: Path) -> str:
    return path.read_bytes().decode(BYTES)


def _ignore(_: int, __: FrameType | None) -> None:
    """Between two cases the signals go on, and mean nothing."""


def prepare() -> None:
    sys.path.insert(0, f"{SOURCES}python")
    sys.dont_write_bytecode = False
    signal.signal(signal.SIGINT, _ignore)
