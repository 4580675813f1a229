# The balance table.
cosmos --simulate=200 --seed=7
