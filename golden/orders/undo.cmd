# Orders are autosaved and taken back one by one, but not past an answer, a turn or a load. The
# backup is set aside past files of another edition, size or seed and one with no turn, and replaces
# an earlier turn of its own game. Of two temporary files, only that of a dead process is removed.
# pins: orders.md#undo, saves.md#the-keeper, saves.md#related-saves, editions.md#in-a-save
# pins: saves.md#writing
# edition: 2
cosmos --edition=2 --seed=7 --record=game.rec < undo.in
