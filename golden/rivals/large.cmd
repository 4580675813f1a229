# Games in a galaxy between two rows of the table of scales.
# pins: rivals.md#goals
# edition: 2
cosmos --edition=2 --simulate=2 --systems=41 --format=csv
