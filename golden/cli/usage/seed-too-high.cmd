# A seed has 32 bits.
cosmos --seed=4294967296
