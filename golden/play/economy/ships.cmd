# Each reason to refuse ships, and the last case on the other side of it.
# pins: rules.md#ships, rules.md#7-queue, commands.md#actions, screens.md#prices
# pins: screens.md#ships-ship
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < ships.in
