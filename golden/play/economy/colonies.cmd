# Each reason to refuse a colony, and its rising price.
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < colonies.in
