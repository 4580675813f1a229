# A breakthrough adds 6 to 12 progress.
# pins: rules.md#8-event, screens.md#news
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < breakthrough.in
