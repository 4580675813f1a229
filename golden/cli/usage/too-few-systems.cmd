# A galaxy has at least 8 systems.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --galaxy --systems=7
