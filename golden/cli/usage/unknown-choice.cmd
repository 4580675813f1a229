# A choice is spelled exactly, here refused in Bulgarian.
# pins: cli.md#the-command-line, cli.md#complaints, cli.md#reading-the-arguments
cosmos --lang=bg --fog=FULL
