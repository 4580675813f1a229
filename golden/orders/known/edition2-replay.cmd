# A recording of edition 2 on hard that saves, loads its save and ends.
# Every release must play it and give this trace. No command rewrites these files.
# pins: editions.md#in-a-recording, rivals.md#difficulty
# edition: 2
cosmos --replay=edition2.replay --trace=trace
