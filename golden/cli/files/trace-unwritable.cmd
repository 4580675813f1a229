# A game does not start if its trace cannot be written.
# pins: cli.md#playing, cli.md#complaints
cosmos --seed=1 --trace=absent/trace.txt
