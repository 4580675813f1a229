# Commands that could be read in another way than the specification's. A comment in the input says what
# each group shows.
# pins: orders.md#reading-a-command, orders.md#names, orders.md#lists-of-planets, orders.md#buying-and-cancelling
# pins: orders.md#moving-ships, orders.md#help, orders.md#undo, orders.md#figures-on-the-screens
# pins: editions.md#choosing-an-edition
# edition: 2
cosmos --edition=2 --seed=59 --systems=30 --empires=4 --saves=saves --memory-saves < readings.in
