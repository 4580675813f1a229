# Every sensor, and choices out of range.
cosmos --arena all range --games=200
