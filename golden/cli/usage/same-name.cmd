# Two outputs cannot share a file.
# pins: cli.md#the-command-line, cli.md#complaints, cli.md#reading-the-arguments
cosmos --seed=1 --record=out.txt --trace=out.txt
