# An option may be recorded once.
# pins: recordings.md#lines, recordings.md#replaying
cosmos --replay=game.rec
