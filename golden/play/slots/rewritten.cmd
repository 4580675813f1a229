# Saves with leading zeros and with keys, technologies, fleets and offers out of order are written
# back in the one right form. News keeps its last 60 lines, each with the fog modes that hide it.
# pins: saves.md#the-format, saves.md#the-state, saves.md#slots, screens.md#news, text.md#numbers
# pins: commands.md#slots-and-leaving
cosmos --load=absent.sav --saves=other --load=start.sav --fog=explore --lang=es --saves=saves/ --trace=trace.txt < rewritten.in
