# An output may not overwrite an input, however its path is spelled.
# pins: cli.md#the-command-line, cli.md#complaints, cli.md#reading-the-arguments
cosmos --load=a.sav --record=./a.sav
