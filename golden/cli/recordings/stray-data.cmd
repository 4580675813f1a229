# Data belongs to a file that was read.
# pins: recordings.md#lines, recordings.md#replaying
cosmos --replay=game.rec
