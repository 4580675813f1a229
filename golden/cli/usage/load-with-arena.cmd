# The arena is a mode, and a save has no place in one. That is told before its lack of files.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --arena --load=a.sav
