# The balance table.
# pins: cli.md#simulation
cosmos --simulate=200 --seed=7
