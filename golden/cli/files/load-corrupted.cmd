# --load refuses a save with its reason, and starts no game.
# pins: commands.md#starting, cli.md#complaints, saves.md#reading-a-file
cosmos --load=edited.sav
