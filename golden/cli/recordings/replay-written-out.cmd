# Directives hold from the command above them. `unwritable` holds for that command only, and a
# command may fill a whole line.
# pins: recordings.md#lines, recordings.md#replaying
cosmos --replay=game.rec
