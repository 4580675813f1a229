# The name of an option matches in case too. The whole argument is quoted, and cut.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --Seed=7777777777777777777777777777777777777777
