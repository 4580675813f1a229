# Warnings, a map cell with too many fleets, a long history and every kind of news, in Spanish and
# in colour.
cosmos --load=start.sav --lang=es --color=always < crowded.in
