# The trace is checked before the recording, and only the first failure is told.
# pins: cli.md#playing, cli.md#complaints
cosmos --seed=1 --record=absent/game.rec --trace=absent/trace.txt
