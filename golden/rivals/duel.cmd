# The table of a simulation, whose heading has the goal of two empires.
# pins: rivals.md#goals
# edition: 2
cosmos --edition=2 --simulate=6 --empires=2
