# --load refuses a save with its reason, and starts no game.
cosmos --load=edited.sav
