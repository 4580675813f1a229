# The highest seed.
cosmos --galaxy --seed=4294967295
