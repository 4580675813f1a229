# The highest seed.
# pins: galaxy.md#the-galaxy, dice.md#the-generator
cosmos --galaxy --seed=4294967295
