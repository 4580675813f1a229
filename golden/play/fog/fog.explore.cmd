# The map is hidden until found; what is found is seen whole. The four cases share their commands,
# and differ in no rule or draw.
cosmos --load=start.sav --fog=explore --memory-saves --trace=trace.txt < fog.in
