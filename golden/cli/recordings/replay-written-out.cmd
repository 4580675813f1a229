# Directives hold from the command above them. `unwritable` holds for that command only, and a
# command may fill a whole line.
cosmos --replay=game.rec
