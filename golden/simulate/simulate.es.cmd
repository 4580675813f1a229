# The balance table in Spanish. Columns are padded by characters.
# pins: cli.md#simulation
cosmos --simulate=200 --seed=7 --lang=es
