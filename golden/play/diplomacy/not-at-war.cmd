# Peace needs a war, even when an old offer still stands.
cosmos --load=start.sav --trace=trace.txt < not-at-war.in
