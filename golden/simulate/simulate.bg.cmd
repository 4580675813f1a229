# The balance table in Bulgarian. Columns are padded by characters.
# pins: cli.md#simulation
cosmos --simulate=200 --seed=7 --lang=bg
