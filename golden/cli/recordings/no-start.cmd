# A recording with neither a seed nor a save.
# pins: recordings.md#lines, recordings.md#replaying
cosmos --replay=game.rec
