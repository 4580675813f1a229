# `auto` plays until the game ends, whatever the alerts. The news keeps its last 60 lines.
cosmos --seed=21 --systems=10 --color=never --plain < auto-to-the-end.in
