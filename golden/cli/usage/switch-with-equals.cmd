# An empty value is still a value that a switch does not take, and is not looked for in the next
# word.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --help= yes
