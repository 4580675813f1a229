# A flare darkens the labs for one turn.
cosmos --load=start.sav --trace=trace.txt < flare.in
