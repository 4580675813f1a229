# Data is whole bytes in hexadecimal. The command above a wrong line is not run.
cosmos --replay=game.rec
