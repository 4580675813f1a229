# Warnings, a map cell with too many fleets, a long history and every kind of news, in German and
# in colour.
cosmos --load=start.sav --lang=de --color=always < crowded.in
