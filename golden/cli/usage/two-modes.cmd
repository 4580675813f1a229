# The program does one job at a time.
# pins: cli.md#the-command-line, cli.md#complaints, cli.md#reading-the-arguments
cosmos --galaxy --simulate=1
