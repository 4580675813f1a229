# Data cannot go on after a command.
# pins: recordings.md#replaying
cosmos --replay=game.rec
