# A `file` line that names no file breaks the replay off; one that names the last slot does not.
# pins: recordings.md#replaying
cosmos --replay=game.rec
