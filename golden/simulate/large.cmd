# Galaxies of 60 systems.
# pins: cli.md#simulation, ai.md#fleets, ai.md#scouts
cosmos --simulate=4 --seed=2000 --systems=60 --format=csv
