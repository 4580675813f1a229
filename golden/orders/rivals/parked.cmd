# Lyra arms more against three frigates over its home than against the same three at Sol. In slot 3,
# a fleet over its own planet is not parked, though another in that system is.
# pins: rivals.md#arming
# edition: 2
cosmos --edition=2 --seed=7 --systems=8 --saves=saves --memory-saves < parked.in
