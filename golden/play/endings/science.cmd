# A published example: the Stargate and 9800 produced in one turn is a science victory, though an
# earlier seat is as rich.
# pins: rules.md#9-victory, screens.md#the-ending
cosmos --load=start.sav --trace=trace.txt < science.in
