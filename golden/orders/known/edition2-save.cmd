# A save of edition 2 on hard, written in the middle of a war, and played to its end.
# Every release must load it and give this trace. No command rewrites these files.
# pins: editions.md#in-a-save, rivals.md#wariness
# edition: 2
cosmos --load=edition2.sav --memory-saves --trace=trace < edition2-save.in
