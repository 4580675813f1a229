# Data does not go on after an `unwritable` line. The first command has the longest line that a
# recording may hold.
# pins: recordings.md#replaying
cosmos --replay=game.rec
