# A line with invalid UTF-8 or a NUL is skipped whole, even a comment, and the game goes on.
# pins: text.md#encodings, text.md#lines
cosmos --load=start.sav --memory-saves < game.not-text.in
