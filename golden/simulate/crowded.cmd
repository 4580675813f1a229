# Four empires in eight systems, where most turns have a battle.
cosmos --simulate=45 --seed=1000 --systems=8 --empires=4 --format=csv
