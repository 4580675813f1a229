# Pairs are checked by their later option in the table, a shared file along with the conflicts, and
# all before what an option needs.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --galaxy --format=csv --trace=a --record=a --load=b
