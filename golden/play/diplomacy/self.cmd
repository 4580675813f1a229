# War and peace are refused toward oneself, and toward a letter that is not in the game.
cosmos --load=start.sav --trace=trace.txt < self.in
