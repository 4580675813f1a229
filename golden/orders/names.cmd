# Systems, planets and empires by name, prefix and number; fillers; and typos near and far.
# pins: orders.md#orders-in-edition-2, orders.md#reading-a-command, orders.md#names
# edition: 2
cosmos --edition=2 --seed=7 --memory-saves < names.in
