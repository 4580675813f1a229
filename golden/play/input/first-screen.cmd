# Needs only the start of a game, the map, the status and `quit`. Mistyped commands get the nearest
# name, and words of every length and script fix how prose is quoted and wrapped.
# pins: commands.md#starting, commands.md#each-line, text.md#lines, text.md#words, text.md#numbers
# pins: text.md#printable-text, text.md#width, text.md#prose
cosmos --seed=4294967295 --systems=8 --empires=2 < first-screen.in
