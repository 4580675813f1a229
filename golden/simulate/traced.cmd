# A trace numbers its games, and keeps them in order whatever --jobs says.
# pins: cli.md#simulation, cli.md#traces
cosmos --simulate=2 --seed=5950 --systems=8 --empires=2 --jobs=2 --format=csv --trace=trace.txt
