"""Progress of long work on standard error, and running work on several threads."""

import sys
import time
from collections.abc import Callable, Generator, Iterable, Sequence
from itertools import islice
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

    def __init__(
        self, label: str, total: int | None, clock: Callable[[], float] = time.monotonic
    ) -> None:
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
        self.clear()

    def clear(self) -> None:
        """Make room for other output."""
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
        total = "" if self._total is None else f"/{self._total}"
        line = f"{self._label}: {self._done}{total}{failures}, {now - self._started:.0f} s"
        sys.stderr.write(f"\r{line}\x1b[K" if self._terminal else f"{line}\n")
        sys.stderr.flush()


def map_with_progress(
    label: str, work: Callable[[T], R], items: Sequence[T], jobs: int | None = None
) -> list[R]:
    """`work` on every item, `jobs` at a time; the results keep the items' order."""
    results: dict[int, R] = {}
    with Progress(label, len(items)) as progress:
        for (place, _), result in as_done(lambda pair: work(pair[1]), enumerate(items), jobs):
            results[place] = result
            progress.advance()
    return [results[place] for place in range(len(items))]


def as_done(
    work: Callable[[T], R], items: Iterable[T], jobs: int | None = None
) -> Generator[tuple[T, R], None, None]:
    """Each item with its result, as it ends. An item is taken only when a thread is free."""
    from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

    threads = jobs or processor_count()
    pool = ThreadPoolExecutor(threads)
    remaining = iter(items)
    running: dict[Future[R], T] = {}
    try:
        while True:
            for item in islice(remaining, threads - len(running)):
                running[pool.submit(work, item)] = item
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()
    finally:
        while wait(running, timeout=0.05).not_done:
            stop_all()
        pool.shutdown()
