# Reading stops at the first mistake, even after --help, and tells it in the last good language
# before it. A value is quoted.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --help --version --lang=de --lang es --lang='bgxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' --lang=bg --bogus
