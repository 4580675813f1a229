# A whole game of edition 2 in the words that a person would type, won by conquest.
# pins: orders.md#orders-in-edition-2, rivals.md#difficulty
# edition: 2
cosmos --edition=2 --seed=1 --difficulty=easy --systems=10 --empires=3 --memory-saves < playthrough.in
