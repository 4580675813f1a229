# The recording of record.cmd prints the same bytes. It reads no slot and no input, writes no slot,
# and records to itself again.
# pins: recordings.md#recordings, recordings.md#recording, recordings.md#replaying
cosmos --replay=game.rec --record=again.rec < replay.same.in
