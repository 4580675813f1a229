# The same games a row each, with the checksum of the last state.
cosmos --simulate=200 --seed=7 --format=csv
