# A first line of 4099 bytes makes the file no recording. The complaint has the whole path, and
# nothing is created.
# pins: recordings.md#replaying, cli.md#complaints, cli.md#playing
cosmos --replay=././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././game.rec --trace=trace.txt --record=new.rec
