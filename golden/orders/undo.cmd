# Orders are autosaved and taken back one by one, but not past an answer, a turn or a load.
# pins: orders.md#undo, saves.md#the-keeper
# edition: 2
cosmos --edition=2 --seed=7 --record=game.rec < undo.in
