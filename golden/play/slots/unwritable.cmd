# A file stands where the folder of saves should be. Each failed write is reported, and the game
# goes on.
# pins: saves.md#writing
cosmos --seed=3 --systems=8 --empires=3 < unwritable.in
