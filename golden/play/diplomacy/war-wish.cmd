# An AI draws for war only at a wish of 95, from turn 7. A border within three lanes adds 25.
# pins: rules.md#war-and-peace, rules.md#1-diplomacy
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < war-wish.in
