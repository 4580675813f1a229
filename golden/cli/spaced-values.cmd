# A value may follow its option as the next word, and the last of two counts.
# pins: cli.md#reading-the-arguments, text.md#numbers
cosmos --seed=1 --seed 7 --rng 0000000002
