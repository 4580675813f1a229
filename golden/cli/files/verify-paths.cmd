# Paths are kept as typed. A directory is no save, and a path is printed without its escapes.
# pins: cli.md#--verify-save-file, saves.md#reading-a-file, text.md#printable-text
cosmos --verify-save='My Saves/Slot One.sav' 'My Saves' 'My Saves/Slot One.sav/x' --plain -x '[31m.sav' ''
