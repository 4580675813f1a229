# The language, fog and colour on the command line override those recorded.
# pins: recordings.md#lines, recordings.md#replaying
cosmos --replay=game.rec --lang=en --fog=off --color=never --trace=trace.txt
