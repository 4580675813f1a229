# Every grudge falls by 1 when the turn number comes to divide by 5.
# pins: rules.md#10-upkeep
cosmos --load=start.sav --trace=trace.txt < grudges-fade.in
