# A game does not start if its trace cannot be written.
cosmos --seed=1 --trace=absent/trace.txt
