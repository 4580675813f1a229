# An unknown option is quoted without its escapes. Names are not cut short.
# pins: cli.md#the-command-line, cli.md#complaints, cli.md#reading-the-arguments
cosmos '--see=[31m7'
