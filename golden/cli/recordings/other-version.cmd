# A recording of another version.
# pins: recordings.md#replaying, recordings.md#later-versions
cosmos --replay=game.rec
