# A recording holds the doctrine that it read, so the file is not needed. In colour.
cosmos --replay=game.rec --color=always
