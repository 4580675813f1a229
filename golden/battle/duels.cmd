# Every kind of unit against every kind, at about equal strength.
cosmos --battle < duels.in
