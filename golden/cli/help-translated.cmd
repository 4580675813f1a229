# --help alone is answered before any conflict, in the language chosen after it.
# edition: newest
# pins: cli.md#reading-the-arguments
cosmos --help --galaxy --battle --lang=bg
