# Paths with letters beyond ASCII are read and written.
cosmos --load=Größe.sav --saves=игри < non-ascii-paths.in
