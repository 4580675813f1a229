# The usage text without --version, in a language that is chosen after it is asked for.
# pins: cli.md#options
# edition: newest
cosmos --help --lang=es
