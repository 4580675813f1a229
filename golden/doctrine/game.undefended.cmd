# Pirates find no defender. With no round there are no moves, before a load or after it.
# pins: doctrines.md#in-a-game, doctrines.md#in-a-save, screens.md#the-last-battle
cosmos --seed=3 --memory-saves < undefended.in
