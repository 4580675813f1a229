# What an option needs is told before the count of files.
# pins: cli.md#reading-the-arguments
cosmos --arena --trace-state
