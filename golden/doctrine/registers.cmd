# A chooses lance in every round, and B counts up through the tactics.
cosmos --arena again mirror --seed=3
