# The third game reaches the turn limit.
cosmos --simulate=3 --seed=3277 --systems=8 --empires=2
