# A seed has 32 bits.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --seed=4294967296
