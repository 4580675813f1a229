# Capitals, tabs, no-break and repeated spaces, and comments. The output is that of typing.clean.
# pins: text.md#lines, text.md#words, commands.md#each-line
cosmos --load=start.sav --memory-saves < typing.sloppy.in
