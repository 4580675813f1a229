# A chooses lance in every round, and B counts up through the tactics.
# pins: doctrines.md#compiling, doctrines.md#running
cosmos --arena again mirror --seed=3
