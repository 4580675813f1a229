# With --memory-saves alone the slots start empty, and no file is read or written.
# pins: saves.md#slots
cosmos --seed=3 --systems=8 --empires=3 --memory-saves < old-game.in-memory.in
