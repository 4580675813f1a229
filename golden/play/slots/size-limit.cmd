# A save may have 1 MiB. Slot 1 has exactly that, and the autosave one byte more.
# pins: saves.md#reading-a-file
cosmos --seed=3 --systems=8 --empires=3 < size-limit.in
