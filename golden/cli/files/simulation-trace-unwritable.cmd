# A simulation does not start if its trace cannot be written.
cosmos --simulate=1 --trace=.
