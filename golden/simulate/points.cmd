# The third game reaches the turn limit.
# pins: cli.md#simulation, rules.md#9-victory
cosmos --simulate=3 --seed=3277 --systems=8 --empires=2
