# Data is whole bytes in hexadecimal. The command above a wrong line is not run.
# pins: recordings.md#lines, recordings.md#replaying
cosmos --replay=game.rec
