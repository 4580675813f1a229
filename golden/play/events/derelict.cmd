# Two frigates appear, from turn 3.
# pins: rules.md#8-event, screens.md#news
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < derelict.in
