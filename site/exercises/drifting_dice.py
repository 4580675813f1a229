"""The game's dice, ported line by line from C, with one mistake left in."""

import argparse

MASK = 0xFFFFFFFF

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seed", type=int, default=7)
parser.add_argument("--rng", type=int, required=True)
options = parser.parse_args()

state = options.seed
for _ in range(options.rng):
    state = (state + 0x6D2B79F5) & MASK
    mixed = (state ^ (state >> 15)) * (state | 1)
    mixed ^= (mixed + (mixed ^ (mixed >> 7)) * (mixed | 61)) & MASK
    print((mixed ^ (mixed >> 14)) & MASK)
