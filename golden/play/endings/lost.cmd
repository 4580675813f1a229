# The player is destroyed with its last fleet and orders. Two rivals live, and the better score is
# named.
# pins: rules.md#9-victory, screens.md#the-ending
cosmos --load=start.sav --trace=trace.txt < lost.in
