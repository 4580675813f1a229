# The warning comes at 7840 produced and the victory at 9800, neither one unit sooner.
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < economy.in
