# The last option lacks its value.
cosmos --seed
