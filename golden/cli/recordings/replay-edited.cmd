# The recording of record-loaded.cmd after an editor: a byte order mark, CRLF, capitals, tabs,
# comments and no final newline.
cosmos --replay=game.rec
