# A recording of format version 1 that saves, loads its own save and another game's, and ends.
# Every release must play it and give this trace. No command rewrites these files.
# pins: recordings.md#replaying, recordings.md#later-versions
cosmos --replay=version1.replay --trace=trace
