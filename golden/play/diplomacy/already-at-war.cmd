# A war cannot be declared twice.
cosmos --load=start.sav --trace=trace.txt < already-at-war.in
