# Nineteen systems are the fewest that need a larger grid.
cosmos --galaxy --seed=13 --systems=19
