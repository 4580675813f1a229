# Turn 150 is the last, and a tie is played out. Then the published scores, in a finished game that
# loads to its end screen.
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < points.in
