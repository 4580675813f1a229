# The place of edition 2's keys among the loader's checks: a file named `A-then-B` has both keys wrong, and
# is refused for A. The others are at the limits of `goal` and `seen`.
# pins: rivals.md#difficulty, rivals.md#wariness, orders.md#standing-orders, orders.md#strict-fog
# edition: 2
cosmos --verify-save goal-known.sav seen-above-top.sav seen-at-top.sav empires-then-difficulty.sav wary-then-orders.sav history-then-goal.sav goal-then-rally.sav seen-then-doctrine.sav
