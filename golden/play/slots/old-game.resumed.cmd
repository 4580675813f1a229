# Resuming the autosave makes no backup of it.
cosmos --seed=3 --systems=8 --empires=3 < old-game.resumed.in
