# The map is known, but only fleets near the player are seen. The four cases share their commands,
# and differ in no rule or draw.
cosmos --load=start.sav --fog=fleets --memory-saves --trace=trace.txt < fog.in
