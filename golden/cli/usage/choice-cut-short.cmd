# A choice cannot be cut short, and a bad value is told before a conflict.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --galaxy --battle --format c
