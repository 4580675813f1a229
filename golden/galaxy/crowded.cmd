# Four homes and their four outposts fill all eight systems.
cosmos --galaxy --seed=12 --systems=8 --empires=4
