# A recording in UTF-16.
# pins: recordings.md#lines, recordings.md#replaying
cosmos --replay=game.rec
