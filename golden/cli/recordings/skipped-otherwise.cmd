# A line is skipped for one of two reasons.
# pins: recordings.md#replaying
cosmos --replay=game.rec
