# The language, fog and colour on the command line override those recorded.
cosmos --replay=game.rec --lang=en --fog=off --color=never --trace=trace.txt
