# One personality has no seat and two have no win, so their quotients are 0. There are more jobs
# than games.
# pins: cli.md#simulation
cosmos --simulate=1 --seed=5 --empires=2 --format=table --jobs=1000000000
