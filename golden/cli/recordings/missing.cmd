# A recording that is not there.
# pins: recordings.md#lines, recordings.md#replaying
cosmos --replay=absent.rec
