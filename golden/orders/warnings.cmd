# `wait` stops for idle research, for an enemy on its way and for a rival near victory.
# pins: orders.md#warnings
# edition: 2
cosmos --edition=2 --seed=7 --memory-saves --systems=12 < warnings.in
