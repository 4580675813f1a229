# A game has one start.
# pins: cli.md#the-command-line, cli.md#complaints, cli.md#reading-the-arguments
cosmos --replay=a.rec --load=a.sav
