# A file stands where the folder of saves should be. Each failed write is reported, and the game
# goes on.
cosmos --seed=3 --systems=8 --empires=3 < unwritable.in
