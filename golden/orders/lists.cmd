# Several planets in one order, `all`, left-out planets, and cancelling.
# pins: orders.md#lists-of-planets, orders.md#buying-and-cancelling
# edition: 2
cosmos --edition=2 --seed=7 --memory-saves < lists.in
