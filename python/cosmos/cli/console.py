"""The standard streams, as bytes: `sys.stdout` would follow the locale and may drop output."""

import os
import select
from contextlib import suppress

from cosmos.core.unicode import printable
from cosmos.rules.limits_generated import MAX_LINE_BYTES
from cosmos.ui.screen import Screen

STDIN, STDOUT, STDERR = 0, 1, 2
EXIT_DONE, EXIT_REFUSED, EXIT_USAGE = 0, 1, 2


def reserve_streams() -> None:
    """Fill the place of a closed standard stream, which the next file opened would take."""
    for stream in (STDIN, STDOUT, STDERR):
        try:
            os.fstat(stream)
        except OSError:
            # Opened the wrong way round, so that using it still fails.
            os.open(os.devnull, os.O_WRONLY if stream == STDIN else os.O_RDONLY)


def write_all(descriptor: int, data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        try:
            rest = rest[os.write(descriptor, rest) :]
        except BlockingIOError:
            select.select([], [descriptor], [])


def write_error(text: str) -> None:
    with suppress(OSError):  # there is nowhere left to report that
        write_all(STDERR, text.encode())


class Console(Screen):
    """The screen of this process, with the exit status that its complaints have earned."""

    status = EXIT_DONE

    def flush_screen(self) -> None:
        """Python ignores SIGPIPE and SIGXFSZ, so both arrive here as errors."""
        try:
            write_all(STDOUT, self.take_output().encode())
        except BrokenPipeError:
            raise SystemExit(EXIT_DONE) from None
        except OSError:
            self.refuse_file(self.translate("usage.stdout"), self.translate("file.unwritable"))
            raise SystemExit(EXIT_REFUSED) from None

    def complain(self, complaint: str, status: int) -> None:
        self.flush_screen()
        write_error(f"cosmos: {complaint}\n")
        self.status = status

    def refuse_file(self, name: str, reason: str) -> None:
        self.complain(f"{printable(name, MAX_LINE_BYTES)}: {reason}", EXIT_REFUSED)

    def refuse_usage(self, mistake: str) -> None:
        self.complain(f"{mistake}\n{self.translate('usage.hint')}", EXIT_USAGE)
