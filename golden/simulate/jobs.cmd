# Threads change nothing: these are the first rows of simulate.csv.out.
# pins: cli.md#simulation
cosmos --simulate=14 --format=csv --jobs=3
