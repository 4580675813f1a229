# --games belongs to the arena.
cosmos --games=3
