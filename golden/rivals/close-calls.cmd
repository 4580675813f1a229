# Games in which a yard is just wanted, and a squadron judges a battle against a lone fort.
# pins: rivals.md#spending, rivals.md#the-survey
# edition: 2
cosmos --edition=2 --simulate=15 --seed=273 --format=csv
