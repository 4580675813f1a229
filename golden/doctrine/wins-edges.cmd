# Fights that each side wins by one point of strength, a draw, and overruns in the first and the
# last round.
# pins: doctrines.md#the-arena
cosmos --arena first last --games=27 --seed=1703
