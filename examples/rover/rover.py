"""Drive a rover over a small round planet. This program is the reference."""

import os
import sys

SIZE = 100
START = 50
DIRECTIONS = {"east": (1, 0), "west": (-1, 0), "north": (0, 1), "south": (0, -1)}


def wrap(position: int) -> int:
    """Leaving the map on one side enters it on the other."""
    return position % SIZE


def main() -> None:
    x = y = START
    words = sys.stdin.read().split()
    for step, at in enumerate(range(0, len(words), 2), start=1):
        direction, distance = words[at], "".join(words[at + 1 : at + 2])
        if direction not in DIRECTIONS or not (distance.isdecimal() and len(distance) <= 2):
            sys.exit(f"rover: cannot read step {step}")
        east, north = DIRECTIONS[direction]
        x, y = wrap(x + east * int(distance)), wrap(y + north * int(distance))
        if "ROVER_TRACE" in os.environ:
            print(f"step={step} x={x} y={y}", file=sys.stderr)
    print(f"parked at {x}, {y}")


main()
