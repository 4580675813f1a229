# A line may have 4096 bytes, not counting a byte order mark or its end. A longer one is skipped
# whole.
# pins: text.md#lines, commands.md#each-line
cosmos --load=start.sav --memory-saves < game.long-lines.in
