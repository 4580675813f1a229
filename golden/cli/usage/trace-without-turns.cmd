# Only a game or a simulation has a trace.
# pins: cli.md#the-command-line, cli.md#complaints, cli.md#reading-the-arguments
cosmos --rng=1 --trace=trace.txt
