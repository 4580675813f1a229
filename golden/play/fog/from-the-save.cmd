# Without the flag, each save decides the fog.
# pins: screens.md#fog, commands.md#starting
cosmos --load=saves/slot0.sav --saves=saves --memory-saves < from-the-save.in
