# Ships cross one lane a turn.
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < movement.in
