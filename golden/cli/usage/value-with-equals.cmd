# An argument splits at its first `=`, and a choice is matched whole.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --color=always=1
