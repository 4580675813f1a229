# A file with no line is no recording.
# pins: recordings.md#replaying
cosmos --replay=game.rec
