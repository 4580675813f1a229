# A finished autosave gets no hint, but is still kept, byte for byte.
# pins: saves.md#the-autosave-and-its-backup, commands.md#starting
cosmos --seed=3 --systems=8 --empires=3 < finished-game.in
