# Each reason to refuse a colony, and its rising price.
# pins: rules.md#actions, rules.md#colonies, commands.md#actions, screens.md#free-planets-col
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < colonies.in
