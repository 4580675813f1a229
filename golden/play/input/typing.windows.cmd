# A byte order mark, CRLF, and no final newline. The output is that of typing.clean.
# pins: text.md#lines, text.md#words, commands.md#each-line
cosmos --load=start.sav --memory-saves < typing.windows.in
