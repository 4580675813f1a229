# A save written in Bulgarian loads in German: the news follows, and only the summary does not.
# pins: saves.md#the-format, saves.md#slots
cosmos --load=saves/slot1.sav --lang=de < another-language.in
