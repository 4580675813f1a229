# A word that belongs to no option, refused in the language chosen before it.
# pins: cli.md#the-command-line, cli.md#complaints, cli.md#reading-the-arguments
cosmos --lang=de --plain play
