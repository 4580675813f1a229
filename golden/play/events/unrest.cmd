# Unrest costs a mine level, from turn 5.
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < unrest.in
