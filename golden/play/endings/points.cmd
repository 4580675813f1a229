# Turn 150 is the last, and a tie is played out. Then the published scores, in a finished game that
# loads to its end screen.
# pins: rules.md#9-victory, screens.md#the-ending
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < points.in
