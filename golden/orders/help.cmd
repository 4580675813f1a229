# Help on commands and things, and the screens with more figures.
# pins: orders.md#help, orders.md#figures-on-the-screens
# edition: 2
cosmos --edition=2 --seed=7 --memory-saves --color=always < help.in
