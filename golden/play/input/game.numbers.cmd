# A number is at most ten ASCII digits, within its range. A refused command draws nothing.
# pins: text.md#numbers, commands.md#commands, commands.md#arguments
cosmos --load=start.sav --memory-saves --trace=trace.txt < game.numbers.in
