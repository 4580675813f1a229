# The balance table in German. Columns are padded by characters.
# pins: cli.md#simulation
cosmos --simulate=200 --seed=7 --lang=de
