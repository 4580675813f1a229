# Battles with a doctrine, against empires and pirates. It travels in saves and the recording.
# pins: doctrines.md#doctrines, doctrines.md#a-battle-with-tactics, doctrines.md#in-a-game
# pins: doctrines.md#in-a-save, screens.md#the-last-battle
cosmos --seed=9 --systems=8 --record=game.rec < game.in
