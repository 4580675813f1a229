# Lone CRs end the lines. The output is that of typing.clean.
# pins: text.md#lines, text.md#words, commands.md#each-line
cosmos --load=start.sav --memory-saves < typing.old-mac.in
