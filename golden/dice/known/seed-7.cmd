# The first draws of Mulberry32 from seed 7, computed outside the reference.
cosmos --rng=5 --seed=7
