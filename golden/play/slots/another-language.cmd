# A save written in Bulgarian loads in German: the news follows, and only the summary does not.
cosmos --load=saves/slot1.sav --lang=de < another-language.in
