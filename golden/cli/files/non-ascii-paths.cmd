# Paths with letters beyond ASCII are read and written.
# pins: text.md#text, saves.md#slots, saves.md#writing
cosmos --load=Größe.sav --saves=игри < non-ascii-paths.in
