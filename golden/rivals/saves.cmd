# The keys of the difficulty, wariness, standing orders and strict fog, at and beyond their bounds.
# pins: rivals.md#difficulty, rivals.md#wariness, orders.md#standing-orders, orders.md#strict-fog
# edition: 2
cosmos --verify-save ok.sav no-difficulty.sav bad-difficulty.sav two-difficulties.sav no-wary.sav wary-too-long.sav wary-of-itself.sav wary-short.sav wary-long.sav goal-ok.sav goal-open.sav rally-too-high.sav seen-too-high.sav goal-needs-first.sav two-goals.sav no-such-goal.sav rally-too-low.sav seen-short.sav seen-long.sav seen-five-levels.sav seen-negative.sav
