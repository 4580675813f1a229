# Slots are written, listed and loaded. After a load the game goes on as it did the first time.
cosmos --seed=3 --systems=8 --empires=3 --saves 'my games/deep' --trace=trace.txt < save-and-load.in
