# The dice and the state checksum after every phase of a game of three empires, won by economy.
cosmos --simulate=1 --format=csv --seed=22 --trace=trace.txt
