# Control characters and marks of direction in a command are never echoed raw, and a long word is
# cut.
# pins: text.md#printable-text, commands.md#each-line
cosmos --load=start.sav --memory-saves < game.escapes.in
