# The seed after 4294967295 is 0. A CSV is the same in every language.
# pins: cli.md#simulation
cosmos --simulate=4 --seed=4294967294 --format=csv --lang=bg
