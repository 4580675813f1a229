# The first draws of Mulberry32 from seed 0, computed outside the reference.
# pins: dice.md#dice, dice.md#the-generator, dice.md#known-answers, cli.md#--rngn
cosmos --rng=3 --seed=0
