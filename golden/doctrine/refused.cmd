# The arena reports both files, in Spanish.
cosmos --lang=es --arena first second
