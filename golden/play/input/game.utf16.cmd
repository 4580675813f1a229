# Commands in UTF-16 are refused by name.
cosmos --load=start.sav --memory-saves < game.utf16.in
