# The last rival falls. On the end screen one may look but not act, and an empty line leaves.
cosmos --load=start.sav --trace=trace.txt < conquest.in
