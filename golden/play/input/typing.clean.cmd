# Clean commands. The other typing cases must print the same bytes.
# pins: text.md#lines, text.md#words, commands.md#each-line
cosmos --load=start.sav --memory-saves < typing.clean.in
