# Needs are checked in their order and before the files. An option counts as given even with its
# default.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --verify-save --trace-state --games=1 --format=table
