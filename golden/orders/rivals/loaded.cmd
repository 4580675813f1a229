# A save's own edition and difficulty win over the options, which are not recorded.
# pins: rivals.md#difficulty
# edition: 2
cosmos --load=game.sav --edition=1 --difficulty=easy --memory-saves --record=game.rec --lang=de < loaded.in
