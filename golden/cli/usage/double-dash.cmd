# `--` is an unknown option like any other, even among files.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --verify-save a.sav -- b.sav
