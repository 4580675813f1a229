# A galaxy of 200 systems.
# pins: cli.md#simulation, ai.md#fleets, ai.md#scouts
cosmos --simulate=1 --seed=3000 --systems=200 --empires=4 --format=csv
