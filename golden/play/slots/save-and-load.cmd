# Slots are written, listed and loaded. After a load the game goes on as it did the first time.
# pins: saves.md#saves, saves.md#the-format, saves.md#slots, saves.md#writing
# pins: commands.md#slots-and-leaving
cosmos --seed=3 --systems=8 --empires=3 --saves 'my games/deep' --trace=trace.txt < save-and-load.in
