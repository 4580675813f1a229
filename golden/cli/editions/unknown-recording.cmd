# A recording of an unknown edition is refused by its name.
# pins: editions.md#in-a-recording
# edition: newest
cosmos --replay=game.rec
