# Only a played game can be recorded.
# pins: cli.md#the-command-line, cli.md#complaints, cli.md#reading-the-arguments
cosmos --simulate=1 --record=a.rec
