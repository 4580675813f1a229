# The same weak builder grants peace after a war without harm, and refuses it after a raid. In
# slot 2, `relations` leaves out a destroyed rival, and gives no truce in a young war.
# pins: rivals.md#wariness, rivals.md#diplomacy, protocol.md#the-state
# edition: 2
cosmos --edition=2 --seed=7 --systems=8 --saves=saves --memory-saves --json < raid.in
