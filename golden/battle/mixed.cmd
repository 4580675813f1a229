# Sixty mixed forces, in which every rounding shows.
# pins: battle.md#rounds, cli.md#--battle
cosmos --battle < mixed.in
