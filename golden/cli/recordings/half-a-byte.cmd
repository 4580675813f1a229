# Data with an odd number of digits.
# pins: recordings.md#lines, recordings.md#replaying
cosmos --replay=game.rec
