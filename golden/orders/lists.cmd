# Several planets in one order, `all`, left-out planets, and cancelling. In slot 1 the player has
# the second planet of a system, with the larger yard. Last, `undo` autosaves.
# pins: orders.md#lists-of-planets, orders.md#buying-and-cancelling, orders.md#undo
# edition: 2
cosmos --edition=2 --seed=7 --saves=saves --memory-saves < lists.in
