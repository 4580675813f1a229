# Orders are autosaved and taken back one by one, but not past an answer, a turn or a load. The
# backup is set aside beside the same galaxy in edition 1, which is another game.
# pins: orders.md#undo, saves.md#the-keeper, editions.md#in-a-save
# edition: 2
cosmos --edition=2 --seed=7 --record=game.rec < undo.in
