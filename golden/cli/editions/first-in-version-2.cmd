# Edition 1 is never recorded as version 2.
# pins: editions.md#in-a-recording
# edition: newest
cosmos --replay=game.rec
