# Saves with a doctrine and moves, loaded and shown, and the order in which they are refused. In a
# replay the path means nothing. A file is named exactly, so `file 01` breaks the replay off, even
# before `quit`.
# pins: doctrines.md#in-a-game, doctrines.md#in-a-save, screens.md#the-moves
# pins: recordings.md#replaying
cosmos --replay=game.rec --trace=trace.txt
