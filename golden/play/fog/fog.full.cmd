# Both the map and far fleets are hidden. The four cases share their commands, and differ in no
# rule or draw.
cosmos --load=start.sav --fog=full --memory-saves --trace=trace.txt < fog.in
