# The first draws of Mulberry32 from seed 4294967295, computed outside the reference.
cosmos --rng=3 --seed=4294967295
