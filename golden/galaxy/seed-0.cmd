# The lowest seed.
cosmos --galaxy --seed=0
