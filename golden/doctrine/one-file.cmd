# The arena needs two files.
cosmos --arena first
