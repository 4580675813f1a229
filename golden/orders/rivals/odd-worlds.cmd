# Slots 0 to 2 are worlds that no game would reach, with mixed fleets and uneven wealth, one at each
# difficulty. In slot 3, Lyra is so sure of its bombers that it attacks interceptors that beat them.
# In the backup, two rivals are equal threats to Lyra.
# pins: rivals.md#spending, rivals.md#arming, rivals.md#fleets, protocol.md#the-state, protocol.md#the-answer-to-a-forecast
# edition: 2
cosmos --edition=2 --seed=7 --systems=8 --saves=saves --memory-saves --json < odd-worlds.in
