# Two turns of siege take a planet. It loses a mine level, its other buildings and its queue.
cosmos --load=start.sav --trace=trace.txt < siege-won.in
