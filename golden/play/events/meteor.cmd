# A meteor takes 8 to 15 metal, and at most what there is.
# pins: rules.md#8-event, screens.md#news
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < meteor.in
