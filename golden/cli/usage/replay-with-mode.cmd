# The last mode conflicts as the first does, and with the earliest option in the table.
# pins: cli.md#options, cli.md#reading-the-arguments
cosmos --verify-save --trace=trace.txt --replay=a.rec
