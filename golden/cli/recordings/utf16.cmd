# A recording in UTF-16.
cosmos --replay=game.rec
