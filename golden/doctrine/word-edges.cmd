# Files whose first bytes are nearly a mark of UTF-8 or UTF-16, the ends of each list of names, and
# words that are nearly numbers. The recording replaces a longer file that lies beside the save.
# pins: text.md#encodings, text.md#words, text.md#numbers, recordings.md#recording
cosmos --load=start.sav --memory-saves --record=game.rec < word-edges.in
