# A word with one dash is a value, even among files. A bad value counts though a good one follows.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --verify-save a.sav --rng -0000000000000000000000000000000000000000 --rng=1
