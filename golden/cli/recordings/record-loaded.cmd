# A game that starts from a save has that save in its recording.
# pins: recordings.md#recordings, recordings.md#lines, recordings.md#recording
cosmos --load=start.sav --memory-saves --record=game.rec < record-loaded.in
