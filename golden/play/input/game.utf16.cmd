# Commands in UTF-16 are refused by name.
# pins: text.md#encodings, text.md#lines
cosmos --load=start.sav --memory-saves < game.utf16.in
