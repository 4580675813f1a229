# The limits of a round, each met and then passed.
cosmos --arena steps stack --seed=7
