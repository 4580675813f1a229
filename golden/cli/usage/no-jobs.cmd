# --jobs needs a thread.
cosmos --simulate=1 --jobs=0
