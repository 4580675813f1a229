# An option is never taken as the value of another.
cosmos --saves --plain
