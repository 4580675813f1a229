# Three empires in one system.
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < three-empires.in
