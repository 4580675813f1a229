# A war cannot be declared twice.
# pins: rules.md#war-and-peace, commands.md#actions
cosmos --load=start.sav --trace=trace.txt < already-at-war.in
