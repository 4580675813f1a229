# A boom gives 20 gas and 10 crystal.
# pins: rules.md#8-event, screens.md#news
cosmos --load=start.sav --trace=trace.txt < boom.in
