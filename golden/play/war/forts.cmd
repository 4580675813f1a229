# Forts of one system fight together, and those knocked out stand again next turn.
# pins: rules.md#4-battles
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < forts.in
