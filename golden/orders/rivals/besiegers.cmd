# Of two besiegers the earlier seat takes the planet, whether it is weaker or as strong. In slot 3,
# Orion stays away from two besiegers that it would beat singly, but not one after the other.
# pins: rivals.md#sieges, rivals.md#the-survey
# edition: 2
cosmos --edition=2 --seed=7 --systems=8 --saves=saves --memory-saves --json < besiegers.in
