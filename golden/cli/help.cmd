# The usage text. It comes before --version, and before any conflict.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --version --galaxy --battle --help
