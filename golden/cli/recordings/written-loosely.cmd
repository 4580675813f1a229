# All that a recording may do and still play: options in any order, padded numbers, comments inside
# data, directives after any step, and a wrong line after the end. A seed wins over a saved start.
# It is recorded again in the one right form, with only the reads that tell something new.
# pins: recordings.md#lines, recordings.md#recording, recordings.md#replaying, cli.md#traces
cosmos --replay=game.rec --record=new.rec --lang=de --trace=trace.txt --trace-state --saves=saves --memory-saves < written-loosely.in
