# A seed has no sign.
cosmos --seed -1
