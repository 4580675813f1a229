# The player is destroyed while two rivals live, and the better score is named.
cosmos --load=start.sav --trace=trace.txt < lost.in
