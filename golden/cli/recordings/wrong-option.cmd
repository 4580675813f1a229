# A recorded option has the limits of the command line.
cosmos --replay=game.rec
