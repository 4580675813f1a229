# A start that fails empties no output and creates none.
# pins: cli.md#playing
cosmos --load=typo.sav --record=game.rec --trace=trace.txt
