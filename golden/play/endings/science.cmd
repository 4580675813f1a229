# A published example: the Stargate and 9800 produced in one turn is a science victory, though an
# earlier seat is as rich.
cosmos --load=start.sav --trace=trace.txt < science.in
