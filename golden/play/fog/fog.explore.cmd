# The map is hidden until found; what is found is seen whole. The four cases share their commands,
# and differ in no rule or draw.
# pins: rules.md#sight, screens.md#fog, screens.md#the-map, screens.md#news, screens.md#the-dump
# pins: commands.md#looking
cosmos --load=start.sav --fog=explore --memory-saves --trace=trace.txt < fog.in
