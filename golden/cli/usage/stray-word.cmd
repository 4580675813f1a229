# A word that belongs to no option, refused in the language chosen before it.
cosmos --lang=de --plain play
