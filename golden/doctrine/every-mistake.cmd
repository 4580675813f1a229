# The compiler at each edge: which mistake comes first, its line and column, and how its word and
# path are shown. Only the files named ok-* compile. A load replaces the doctrine, and a finished
# game reads no file.
# pins: doctrines.md#reading-a-file, doctrines.md#words, doctrines.md#compiling
# pins: doctrines.md#in-a-game, recordings.md#recording, text.md#words
cosmos --seed=1 --systems=8 --lang=de --saves=saves --memory-saves --record=game.rec < every-mistake.in
