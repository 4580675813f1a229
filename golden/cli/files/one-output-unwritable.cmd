# The trace is not emptied for a game that its recording stops.
# pins: cli.md#playing
cosmos --seed=1 --record=absent/game.rec --trace=trace.txt
