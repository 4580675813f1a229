# Only a played game can be recorded.
cosmos --simulate=1 --record=a.rec
