# A drawn fight with overruns, asked for as one game. A stunned side runs no doctrine, so it draws
# nothing. The paths are not wrapped, and nothing is painted.
# pins: doctrines.md#the-arena, cli.md#the-terminal
cosmos --arena ././././././././././././././././././././././././././././././././././././././././'odd ' --games 01 --color=always --lang=bg --seed=43 'odd '
