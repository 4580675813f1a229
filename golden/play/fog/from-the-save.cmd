# Without the flag, each save decides the fog.
cosmos --load=saves/slot0.sav --saves=saves --memory-saves < from-the-save.in
