# Each reason to refuse a building, and the last case on the other side of it.
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < buildings.in
