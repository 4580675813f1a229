# A recorded option has the limits of the command line.
# pins: recordings.md#lines, recordings.md#replaying
cosmos --replay=game.rec
