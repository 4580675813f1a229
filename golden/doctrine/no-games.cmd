# A fight needs a game.
# pins: cli.md#options
cosmos --arena first second --games=0
