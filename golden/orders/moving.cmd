# Fleet orders with the origin left out, from everywhere, and to a rally point; a research goal.
# pins: orders.md#moving-ships, orders.md#standing-orders
# edition: 2
cosmos --edition=2 --seed=7 --memory-saves --trace=trace.txt < moving.in
