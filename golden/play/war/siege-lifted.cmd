# A besieged planet yields nothing. Ships that arrive in time lift the siege, and so does peace.
# pins: rules.md#5-conquest, rules.md#6-production, screens.md#alerts
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < siege-lifted.in
