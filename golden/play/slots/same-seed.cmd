# Going back to an older save of the running game keeps nothing. Another game from the same seed is
# told apart by its scores, and sets the running one aside without pushing the backup out.
# pins: saves.md#related-saves, saves.md#the-keeper
cosmos --seed=2 --systems=8 --empires=2 < same-seed.in
