# A save brings its own galaxy.
# pins: cli.md#the-command-line, cli.md#complaints, cli.md#reading-the-arguments
cosmos --load=a.sav --seed=1
