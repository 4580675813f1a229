# The usage text without --version, in a language that is chosen after it is asked for.
# pins: cli.md#options
cosmos --help --lang=es
