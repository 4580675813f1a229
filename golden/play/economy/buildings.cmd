# Each reason to refuse a building, and the last case on the other side of it.
# pins: rules.md#actions, rules.md#building, rules.md#7-queue, commands.md#actions
# pins: screens.md#prices, screens.md#buildings-b
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < buildings.in
