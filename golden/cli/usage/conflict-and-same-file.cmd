# For one pair of options, their conflict is told before their shared file.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --replay=a --load=a
