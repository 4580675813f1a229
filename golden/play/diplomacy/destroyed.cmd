# War and peace are refused toward the destroyed, before any other reason.
cosmos --load=start.sav --trace=trace.txt < destroyed.in
