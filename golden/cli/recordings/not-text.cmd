# A line that is not text has no place in a recording.
# pins: recordings.md#lines, recordings.md#replaying
cosmos --replay=game.rec
