# More draws than fit one output buffer, from a seed whose top bit is set.
# pins: dice.md#the-generator, cli.md#--rngn
cosmos --rng=4100 --seed=2147483648
