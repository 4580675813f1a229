# A line that is not text has no place in a recording.
cosmos --replay=game.rec
