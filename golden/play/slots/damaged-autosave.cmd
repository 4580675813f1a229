# A damaged autosave becomes the backup, and the good backup is set aside.
# pins: saves.md#the-keeper, saves.md#games-set-aside
cosmos --seed=2 --systems=8 --empires=2 < damaged-autosave.in
