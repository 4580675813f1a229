# A first line that is not text makes the file no recording, even if it is a comment.
# pins: recordings.md#replaying
cosmos --replay=game.rec
