# Resuming the autosave makes no backup of it.
# pins: saves.md#the-autosave-and-its-backup, commands.md#starting
cosmos --seed=3 --systems=8 --empires=3 < old-game.resumed.in
