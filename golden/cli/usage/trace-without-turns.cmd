# Only a game or a simulation has a trace.
cosmos --rng=1 --trace=trace.txt
