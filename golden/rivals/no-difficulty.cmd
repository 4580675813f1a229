# A simulation is of edition 1 unless it is told otherwise, and that has no difficulties.
# pins: rivals.md#difficulty
# edition: 2
cosmos --simulate=1 --difficulty=normal
