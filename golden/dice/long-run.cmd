# More draws than fit one output buffer, from a seed whose top bit is set.
cosmos --rng=4100 --seed=2147483648
