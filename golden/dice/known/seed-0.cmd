# The first draws of Mulberry32 from seed 0, computed outside the reference.
cosmos --rng=3 --seed=0
