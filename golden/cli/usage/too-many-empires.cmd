# A game has at most 4 empires.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --empires=5
