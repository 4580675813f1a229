# `auto` plays until the game ends, whatever the alerts. The news keeps its last 60 lines.
# pins: commands.md#turns, screens.md#news, screens.md#history
cosmos --seed=21 --systems=10 --color=never --plain < auto-to-the-end.in
