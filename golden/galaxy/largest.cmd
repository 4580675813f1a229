# Two hundred systems, each with a name of its own.
cosmos --galaxy --seed=14 --systems=200 --empires=4
