# Data belongs to a file that was read.
cosmos --replay=game.rec
