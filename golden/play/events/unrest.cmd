# Unrest costs a mine level, from turn 5.
# pins: rules.md#8-event, screens.md#news
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < unrest.in
