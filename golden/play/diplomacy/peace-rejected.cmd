# A rival accepts peace at a wish of 90. Below that it refuses, and its grudge rises.
# pins: rules.md#war-and-peace, commands.md#actions
cosmos --load=saves/slot0.sav --saves=saves --memory-saves --trace=trace.txt < peace-rejected.in
