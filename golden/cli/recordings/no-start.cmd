# A recording with neither a seed nor a save.
cosmos --replay=game.rec
