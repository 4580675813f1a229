# The highest and lowest worlds that the loader accepts can be shown and played. Counters stop at
# their limits.
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < limits.in
