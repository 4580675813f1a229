# A directory cannot be read as a recording.
# pins: recordings.md#replaying
cosmos --replay=.
