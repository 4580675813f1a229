# Typos get the nearest name, names may be cut short, and a wrong count of words gets the usage.
# Only ASCII letters have capitals.
# pins: text.md#words, commands.md#each-line, commands.md#arguments
cosmos --load=start.sav --memory-saves < game.mistakes.in
