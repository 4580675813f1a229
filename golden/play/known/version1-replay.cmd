# A recording of format version 1 that saves, loads its own save and another game's, and ends.
# Every release must play it and give this trace. No command rewrites these files.
cosmos --replay=version1.replay --trace=trace
