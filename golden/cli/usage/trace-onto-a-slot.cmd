# An output may not be a slot, even one that does not exist yet and is spelled another way.
# pins: cli.md#reading-the-arguments, cli.md#the-same-file
cosmos --simulate=1 --saves=games --trace=./games/../games/slot2.sav
