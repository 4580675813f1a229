# A game does not start if its recording cannot be written.
# pins: cli.md#playing, cli.md#complaints
cosmos --seed=1 --record=absent/game.rec
