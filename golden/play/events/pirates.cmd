# Pirates fight an ordinary battle, and grow with the turn.
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < pirates.in
