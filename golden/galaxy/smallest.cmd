# Eight systems and two empires. The default sizes are still drawn.
cosmos --galaxy --seed=11 --systems=8 --empires=2
