# War and peace are refused toward oneself, and toward a letter that is not in the game.
# pins: rules.md#war-and-peace, commands.md#actions
cosmos --load=start.sav --trace=trace.txt < self.in
