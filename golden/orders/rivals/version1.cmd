# A difficulty is no line of a recording of version 1.
# pins: rivals.md#difficulty
# edition: 2
cosmos --edition=2 --replay=game.rec
