# The dice and the state checksum after every phase of a game of three empires, won by conquest.
cosmos --simulate=1 --format=csv --seed=7 --trace=trace.txt
