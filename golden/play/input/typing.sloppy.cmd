# Capitals, tabs, no-break and repeated spaces, and comments. The output is that of typing.clean.
cosmos --load=start.sav --memory-saves < typing.sloppy.in
