# War and peace are refused toward the destroyed, before any other reason.
# pins: rules.md#war-and-peace, commands.md#actions
cosmos --load=start.sav --trace=trace.txt < destroyed.in
