# The same weak builder grants peace after a war without harm, and refuses it after a raid.
# pins: rivals.md#wariness, rivals.md#diplomacy
# edition: 2
cosmos --edition=2 --seed=7 --systems=8 --saves=saves --memory-saves --json < raid.in
