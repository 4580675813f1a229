# The dice and the state checksum after every phase of a game of four empires, won by science.
cosmos --simulate=1 --format=csv --seed=28 --trace=trace.txt
