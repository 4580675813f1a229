# Every kind of unit against every kind, at about equal strength.
# pins: battle.md#battles, battle.md#rounds, battle.md#roles, cli.md#--battle
cosmos --battle < duels.in
