# `wait` stops when a rival nears victory. After the end, orders are refused and screens are not.
# pins: orders.md#warnings
# edition: 2
cosmos --edition=2 --seed=1977 --memory-saves --systems=12 < victory-warning.in
