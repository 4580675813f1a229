# Peace is heard only once the war is two turns old, and clears both grudges.
# pins: rules.md#war-and-peace, commands.md#actions
cosmos --load=start.sav --trace=trace.txt < war-too-young.in
