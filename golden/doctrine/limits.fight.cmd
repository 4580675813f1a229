# The limits of a round, each met and then passed.
# pins: doctrines.md#running, doctrines.md#the-arena
cosmos --arena steps stack --seed=7
