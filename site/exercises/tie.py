"""Names the living empire with the best score. Three of them are tied."""

scores = {"Terran": 40, "Orion": 52, "Lyra": 52, "Vega": 52}
living = {"Terran", "Orion", "Lyra", "Vega"}

best = "Terran"
for empire in living:
    if scores[empire] > scores[best]:
        best = empire
print(best, "wins")
