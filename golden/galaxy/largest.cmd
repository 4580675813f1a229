# Two hundred systems, each with a name of its own.
# pins: galaxy.md#3-lanes, galaxy.md#6-names
cosmos --galaxy --seed=14 --systems=200 --empires=4
