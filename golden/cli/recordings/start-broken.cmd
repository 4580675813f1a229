# An option line has two words. A broken start is the only complaint, and not in the recorded
# language. Comments and blank lines count as lines.
# pins: recordings.md#replaying
cosmos --replay=game.rec --record=new.rec
