# Paths are kept as typed. A directory is no save, and a path is printed without its escapes.
cosmos --verify-save='My Saves/Slot One.sav' 'My Saves' 'My Saves/Slot One.sav/x' --plain -x '[31m.sav' ''
