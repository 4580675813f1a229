"""Progress of long work on standard error, and running work on several threads."""

import sys
import time
from collections.abc import Callable, Sequence
from types import TracebackType
from typing import Self, TypeVar

from conform.options import processor_count
from conform.process import stop_all

T = TypeVar("T")
R = TypeVar("R")

_TERMINAL_SECONDS = 0.2
_LOG_SECONDS = 15.0


class Progress:
    """One line redrawn on a terminal; in a log, a new line now and then. Quick work shows none."""

    def __init__(self, label: str, total: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._label = label
        self._total = total
        self._clock = clock
        self._terminal = sys.stderr.isatty()
        self._started = self._shown = clock()
        self._done = 0
        self._failed = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if self._terminal and self._shown > self._started:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def advance(self, *, failed: bool = False) -> None:
        self._done += 1
        self._failed += failed
        now = self._clock()
        if now - self._shown < (_TERMINAL_SECONDS if self._terminal else _LOG_SECONDS):
            return
        self._shown = now
        failures = f", {self._failed} failed" if self._failed else ""
        line = f"{self._label}: {self._done}/{self._total}{failures}, {now - self._started:.0f} s"
        sys.stderr.write(f"\r{line}\x1b[K" if self._terminal else f"{line}\n")
        sys.stderr.flush()


def map_with_progress(
    label: str, work: Callable[[T], R], items: Sequence[T], jobs: int | None = None
) -> list[R]:
    """`work` on every item, `jobs` at a time; the results keep the items' order."""
    from concurrent.futures import ThreadPoolExecutor, as_completed, wait

    with Progress(label, len(items)) as progress:
        pool = ThreadPoolExecutor(jobs or processor_count())
        futures = [pool.submit(work, item) for item in items]
        try:
            for future in as_completed(futures):
                future.result()
                progress.advance()
        finally:
            running = {future for future in futures if not future.cancel() and not future.done()}
            while running:
                stop_all()
                running = wait(running, timeout=0.05).not_done
            pool.shutdown()
    return [future.result() for future in futures]
