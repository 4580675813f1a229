# Ships cross one lane a turn.
# pins: rules.md#sending-ships, rules.md#3-movement
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < movement.in
