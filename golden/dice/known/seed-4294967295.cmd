# The first draws of Mulberry32 from seed 4294967295, computed outside the reference.
# pins: dice.md#dice, dice.md#the-generator, dice.md#known-answers, cli.md#--rngn
cosmos --rng=3 --seed=4294967295
