# Three empires in one system.
# pins: rules.md#4-battles, rules.md#5-conquest, rules.md#the-bus
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < three-empires.in
