# A recording of another version.
cosmos --replay=game.rec
