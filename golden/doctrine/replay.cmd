# A recording holds the doctrine that it read, so the file is not needed. In colour.
# pins: doctrines.md#in-a-game, recordings.md#replaying
cosmos --replay=game.rec --color=always
