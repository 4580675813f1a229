# Games at the default sizes and difficulty, each with the checksum of its last state.
# pins: rivals.md#outlook, rivals.md#arming, rivals.md#fleets, rivals.md#the-survey, rivals.md#attacking, rivals.md#gathering, rivals.md#the-flagship-and-the-rest, rivals.md#diplomacy
# edition: 2
cosmos --edition=2 --simulate=24 --format=csv
