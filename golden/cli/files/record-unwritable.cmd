# A game does not start if its recording cannot be written.
cosmos --seed=1 --record=absent/game.rec
