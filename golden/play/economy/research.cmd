# Progress is one pool, which a change of project keeps and the Stargate caps.
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < research.in
