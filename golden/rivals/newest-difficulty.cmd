# A game that picks its own seed is of the newest edition and takes a difficulty, so the mistake is
# the later one.
# pins: rivals.md#difficulty
# edition: 2
cosmos --difficulty=easy --record=.
