# Data with an odd number of digits.
cosmos --replay=game.rec
