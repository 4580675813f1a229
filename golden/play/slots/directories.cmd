# A directory in place of a slot cannot be read or written. An autosave that cannot be backed up is
# left alone.
# pins: saves.md#reading-a-file, saves.md#writing, saves.md#the-autosave-and-its-backup
cosmos --seed=3 --systems=8 --empires=3 < directories.in
