# An edition is named by its number exactly.
# pins: editions.md#editions, editions.md#choosing-an-edition
# edition: newest
cosmos --lang=de --edition=01 --galaxy
