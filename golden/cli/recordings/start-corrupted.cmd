# A save that is refused is blamed on the recording, in the recorded language. The new recording has
# no seed and shows no read of slot 0.
# pins: recordings.md#recording, recordings.md#replaying, commands.md#starting
cosmos --replay=game.rec --record=new.rec
