# A save's own difficulty wins over the option, which is not recorded.
# pins: rivals.md#difficulty
# edition: 2
cosmos --load=game.sav --difficulty=easy --memory-saves --record=game.rec --lang=de < loaded.in
