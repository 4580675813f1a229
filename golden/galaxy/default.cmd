# With no seed given it is 7, and the seed decides the sizes.
# pins: galaxy.md#the-galaxy, galaxy.md#1-sizes, galaxy.md#2-seats, galaxy.md#3-lanes
# pins: galaxy.md#4-distances, galaxy.md#5-homes, galaxy.md#6-names, galaxy.md#7-planets
# pins: cli.md#--galaxy
cosmos --galaxy
