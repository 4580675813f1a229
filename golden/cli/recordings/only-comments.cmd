# A file with no line but comments is no recording. The complaint shows no control character.
# pins: recordings.md#replaying, cli.md#complaints
cosmos --replay=game.rec
