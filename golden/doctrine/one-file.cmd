# The arena needs two files.
# pins: cli.md#reading-the-arguments
cosmos --arena first
