# A vein enriches the resource drawn, or the next one that is under 5.
# pins: rules.md#8-event, screens.md#news
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < vein.in
