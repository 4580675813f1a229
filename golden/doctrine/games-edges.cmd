# The arena needs at least one fight.
# pins: cli.md#options
cosmos --arena first last --games=0
