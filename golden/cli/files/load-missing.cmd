# --load names a file that is not there.
# pins: commands.md#starting, cli.md#complaints, saves.md#reading-a-file
cosmos --load=absent.sav
