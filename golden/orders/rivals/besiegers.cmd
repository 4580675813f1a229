# Of two besiegers the stronger takes the planet, and of two equal ones the earlier seat.
# pins: rivals.md#sieges
# edition: 2
cosmos --edition=2 --seed=7 --systems=8 --saves=saves --memory-saves --json < besiegers.in
