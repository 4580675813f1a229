# A recording brings its own galaxy. The options are named in the order of the table.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --verify-save --replay=a.rec --empires=2
