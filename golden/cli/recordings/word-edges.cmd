# An `unwritable` line that names no file breaks the replay off.
# pins: recordings.md#replaying
cosmos --replay=game.rec
