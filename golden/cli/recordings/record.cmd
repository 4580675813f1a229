# A recording holds the options, the commands, the files that were read and the writes that failed.
# pins: recordings.md#recordings, recordings.md#lines, recordings.md#recording
cosmos --seed=3 --systems=8 --empires=3 --fog=fleets --lang=de --color=always --record=game.rec < record.in
