# A peace holds for four turns, except in the first four turns of a game.
# pins: rules.md#war-and-peace, commands.md#actions
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < truce.in
