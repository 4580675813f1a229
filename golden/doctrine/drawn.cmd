# A drawn fight with overruns on both sides, asked for as one game. The paths are not wrapped, and
# nothing is painted.
# pins: doctrines.md#the-arena, cli.md#the-terminal
cosmos --arena ././././././././././././././././././././././././././././././././././././././././'odd rounds' --games 01 --color=always --lang=bg --seed=10 'odd rounds'
