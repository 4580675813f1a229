# A refused load leaves the game as it was, dice included. A broken autosave gets no hint. `slots`
# validates nothing and shows no escape.
# pins: saves.md#loading, saves.md#slots, commands.md#slots-and-leaving
cosmos --seed=3 --systems=8 --empires=3 --trace=trace.txt < refused.in
