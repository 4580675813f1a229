# A directive with a word too many breaks the replay off.
# pins: recordings.md#replaying
cosmos --replay=game.rec
