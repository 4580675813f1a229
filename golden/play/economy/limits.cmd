# The highest and lowest worlds that the loader accepts can be shown and played. Counters stop at
# their limits.
# pins: rules.md#state, rules.md#derived-figures, saves.md#the-values
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < limits.in
