# Clean commands. The other typing cases must print the same bytes.
cosmos --load=start.sav --memory-saves < typing.clean.in
