# Eight systems and two empires. The default sizes are still drawn.
# pins: galaxy.md#1-sizes, galaxy.md#2-seats
cosmos --galaxy --seed=11 --systems=8 --empires=2
