# A game has one start.
cosmos --replay=a.rec --load=a.sav
