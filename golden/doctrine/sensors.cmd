# Every sensor, and choices out of range.
# pins: doctrines.md#words, doctrines.md#running
cosmos --arena all range --games=200
