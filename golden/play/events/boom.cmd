# A boom gives 20 gas and 10 crystal.
cosmos --load=start.sav --trace=trace.txt < boom.in
