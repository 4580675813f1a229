# Peace needs a war, even when an old offer still stands.
# pins: rules.md#war-and-peace, commands.md#actions
cosmos --load=start.sav --trace=trace.txt < not-at-war.in
