# The usage text. It comes before --version, and before any conflict.
# pins: cli.md#options, cli.md#reading-the-arguments
# edition: newest
cosmos --version --galaxy --battle --help
