# The arena reports both files, in Spanish.
# pins: doctrines.md#reading-a-file, doctrines.md#the-arena
cosmos --lang=es --arena first second
