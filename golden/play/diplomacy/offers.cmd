# An AI offers the player peace once a war is three turns old. The offer stands for three turns.
# pins: rules.md#war-and-peace, rules.md#1-diplomacy, rules.md#10-upkeep, screens.md#alerts
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < offers.in
