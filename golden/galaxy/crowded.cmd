# Four homes and their four outposts fill all eight systems.
# pins: galaxy.md#4-distances, galaxy.md#5-homes, galaxy.md#7-planets
cosmos --galaxy --seed=12 --systems=8 --empires=4
