# Warnings, a map cell with too many fleets, a long history and every kind of news, in German and
# in colour.
# pins: screens.md#the-status, screens.md#the-map, screens.md#history, screens.md#news
# pins: text.md#colour
cosmos --load=start.sav --lang=de --color=always < crowded.in
