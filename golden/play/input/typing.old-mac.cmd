# Lone CRs end the lines. The output is that of typing.clean.
cosmos --load=start.sav --memory-saves < typing.old-mac.in
