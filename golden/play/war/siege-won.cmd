# Two turns of siege take a planet. It loses a mine level, its other buildings and its queue.
# pins: rules.md#5-conquest, rules.md#6-production, screens.md#alerts
cosmos --load=start.sav --trace=trace.txt < siege-won.in
