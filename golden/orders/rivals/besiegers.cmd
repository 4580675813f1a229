# Of two besiegers the earlier seat takes the planet, whether it is weaker or as strong.
# pins: rivals.md#sieges
# edition: 2
cosmos --edition=2 --seed=7 --systems=8 --saves=saves --memory-saves --json < besiegers.in
