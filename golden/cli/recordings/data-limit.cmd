# A file in a recording may have 1 MiB. The complaint names the last line, which adds one byte more.
# pins: recordings.md#replaying
cosmos --replay=game.rec
