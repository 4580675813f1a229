# Each character answers a doctrine with its own. Without one, the battle has no tactics.
# pins: rivals.md#doctrines
# edition: 2
cosmos --edition=2 --seed=7 --systems=8 --saves=saves --memory-saves < doctrines.in
