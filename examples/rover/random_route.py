"""Print a route of 40 steps for the seed that is the last argument."""

import random
import sys

dice = random.Random(sys.argv[-1])
for _ in range(40):
    print(dice.choice(["east", "west", "north", "south"]), dice.randint(1, 30))
