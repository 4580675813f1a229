# --games belongs to the arena.
# pins: cli.md#reading-the-arguments
cosmos --games=3
