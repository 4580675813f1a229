# A flare darkens the labs for one turn.
# pins: rules.md#8-event, screens.md#news
cosmos --load=start.sav --trace=trace.txt < flare.in
