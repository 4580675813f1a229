# Everything is seen. The four cases share their commands, and differ in no rule or draw.
cosmos --load=start.sav --fog=off --memory-saves --trace=trace.txt < fog.in
