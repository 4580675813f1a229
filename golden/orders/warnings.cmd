# `wait` stops for idle research and for an enemy on its way, whose ships a forecast counts.
# pins: orders.md#warnings
# edition: 2
cosmos --edition=2 --seed=3188 --memory-saves --systems=12 < warnings.in
