# Battles with a doctrine, against empires and pirates. It travels in saves and the recording.
cosmos --seed=9 --systems=8 --record=game.rec < game.in
