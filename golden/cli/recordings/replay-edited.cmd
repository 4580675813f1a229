# The recording of record-loaded.cmd after an editor: a byte order mark, CRLF, capitals, tabs,
# comments and no final newline.
# pins: recordings.md#lines, recordings.md#replaying
cosmos --replay=game.rec
