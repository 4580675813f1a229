# Pirates fight an ordinary battle, and grow with the turn.
# pins: rules.md#8-event, screens.md#news, screens.md#the-last-battle
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < pirates.in
