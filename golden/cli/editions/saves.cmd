# Saves of other versions and editions, each refused for its first reason. The game goes on in edition 1.
# pins: editions.md#in-a-save, editions.md#in-a-recording, editions.md#choosing-an-edition
# edition: newest
cosmos --edition 1 --seed=7 --systems=8 --saves=saves --memory-saves --record=game.rec < saves.in
