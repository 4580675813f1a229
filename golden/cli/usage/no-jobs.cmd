# --jobs needs a thread.
# pins: cli.md#the-command-line, cli.md#complaints, cli.md#reading-the-arguments
cosmos --simulate=1 --jobs=0
