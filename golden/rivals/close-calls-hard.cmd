# Games that turn on the count of parked fleets, on prime investments, and on a squadron that is just a match.
# pins: rivals.md#arming, rivals.md#spending, rivals.md#attacking
# edition: 2
cosmos --edition=2 --simulate=15 --seed=231 --difficulty=hard --format=csv
