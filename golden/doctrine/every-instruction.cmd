# One battle for each sensor and for each edge of the stack machine, from the same save. The moves
# show what the doctrine chose, and the trace shows every draw.
# pins: doctrines.md#words, doctrines.md#running, doctrines.md#a-battle-with-tactics
# pins: doctrines.md#in-a-game, screens.md#the-last-battle, screens.md#the-moves, screens.md#news
cosmos --load=saves/slot1.sav --saves=saves --memory-saves --memory-saves --lang=bg --trace=trace.txt < every-instruction.in
