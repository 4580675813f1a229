# The first screen mentions an unfinished autosave. The first turn keeps it as the backup, and
# resuming that keeps the new game in turn.
# pins: saves.md#the-autosave-and-its-backup, commands.md#starting
cosmos --seed=3 --systems=8 --empires=3 < old-game.backup.in
