# Nineteen systems are the fewest that need a larger grid.
# pins: galaxy.md#3-lanes
cosmos --galaxy --seed=13 --systems=19
