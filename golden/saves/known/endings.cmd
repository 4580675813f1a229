# The course's published endings, as saves whose recorded winner the loader must judge. (5, 9, 400,
# 3000) and (3, 11, 450, 3120) tie at 219 in either order and the earlier wins; (4, 8, 300, 2000)
# and the destroyed do not. The Stargate and 9800 produced in one turn is a science victory.
# pins: saves.md#the-values, rules.md#derived-figures, rules.md#9-victory
cosmos --verify-save tie-to-earlier.sav tie-to-later.sav swapped-tie-to-earlier.sav lower-score-wins.sav destroyed-wins.sav both-as-science.sav both-as-economy.sav
