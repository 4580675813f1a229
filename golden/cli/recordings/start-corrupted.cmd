# A save that is refused is blamed on the recording, in the recorded language. The new recording is
# not created.
# pins: recordings.md#recording, recordings.md#replaying, commands.md#starting
cosmos --replay=game.rec --record=new.rec
