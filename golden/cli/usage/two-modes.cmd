# The program does one job at a time.
cosmos --galaxy --simulate=1
