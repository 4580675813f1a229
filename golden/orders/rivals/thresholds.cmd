# Worlds at the thresholds of the skilled AI. Each plays one turn, and the trace shows the orders that it gave.
# pins: rivals.md#outlook, rivals.md#spending, rivals.md#investments, rivals.md#arming, rivals.md#the-survey
# edition: 2
cosmos --load=saves/slot3.sav --saves=saves --memory-saves --json --trace=trace.txt < thresholds.in
