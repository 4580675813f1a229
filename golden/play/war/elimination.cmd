# An empire that loses its last planet is destroyed with its fleets, and the game goes on.
cosmos --load=start.sav --trace=trace.txt < elimination.in
