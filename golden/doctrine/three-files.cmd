# The arena takes no third file, and an empty name counts as one.
# pins: cli.md#reading-the-arguments
cosmos --arena= first second
