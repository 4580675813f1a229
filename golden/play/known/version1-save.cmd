# A save of format version 1, written in Bulgarian in the middle of a war, and played to its end.
# Every release must load it and give this trace. No command rewrites these files.
# pins: saves.md#loading, saves.md#later-versions
cosmos --load=version1.sav --memory-saves --trace=trace < version1-save.in
