# Two frigates appear, from turn 3.
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < derelict.in
