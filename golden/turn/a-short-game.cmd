# Start here: the whole state after every phase of a very short game.
cosmos --simulate=1 --format=csv --seed=2098 --systems=8 --empires=2 --trace=trace.txt --trace-state
