# A game has at most 4 empires.
cosmos --empires=5
