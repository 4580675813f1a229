# The last rival falls. On the end screen one may look but not act, and an empty line leaves.
# pins: rules.md#9-victory, screens.md#the-ending, commands.md#each-line
cosmos --load=start.sav --trace=trace.txt < conquest.in
