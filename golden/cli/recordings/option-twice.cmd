# An option may be recorded once.
cosmos --replay=game.rec
