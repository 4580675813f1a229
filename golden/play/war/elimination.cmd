# An empire that loses its last planet is destroyed with its fleets, and the game goes on.
# pins: rules.md#5-conquest
cosmos --load=start.sav --trace=trace.txt < elimination.in
