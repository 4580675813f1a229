# The last `file named` counts. With no start, the recorded language does not apply yet.
# pins: recordings.md#replaying
cosmos --replay=game.rec --record=new.rec
