# A byte order mark, CRLF, and no final newline. The output is that of typing.clean.
cosmos --load=start.sav --memory-saves < typing.windows.in
