"""Standard input that arrives a little at a time, as from a slow pipe."""

import fcntl
import os
import termios
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_SINGLE_BYTES = 64
_PIECES = 200
_PIPE_ROOM = 4096


@contextmanager
def dribbled(data: bytes) -> Iterator[int]:
    """A pipe that holds the next piece of `data` only once the last has been read."""
    reader, writer = os.pipe()
    finished = threading.Event()

    def feed() -> None:
        with open(writer, "wb", buffering=0) as pipe:
            for piece in pieces(data):
                pipe.write(piece)
                while any(fcntl.ioctl(reader, termios.FIONREAD, bytes(4))):
                    if finished.wait(0.0002):
                        return

    feeder = threading.Thread(target=feed, daemon=True)
    feeder.start()
    try:
        yield reader
    finally:
        finished.set()
        feeder.join()
        os.close(reader)


def pieces(data: bytes) -> Iterator[bytes]:
    """Cuts that hurt: single bytes first, then inside characters and between CR and LF."""
    stride = min(len(data) // _PIECES + 3, _PIPE_ROOM)
    awkward = [at for at, byte in enumerate(data) if byte >= 0xC0 or byte == 0x0D][:_PIECES]
    cuts = {*range(_SINGLE_BYTES), *range(0, len(data), stride), *(at + 1 for at in awkward)}
    starts = sorted(cut for cut in cuts if cut < len(data))
    for start, end in zip(starts, [*starts[1:], len(data)], strict=False):
        yield data[start:end]
