# Each part of a move just below its range, and endings of a world in which nobody lives.
# pins: saves.md#the-values, doctrines.md#in-a-save
cosmos --verify-save sound.sav low-opener.sav low-tactic.sav low-roll.sav low-special.sav low-overrun.sav nobody-conquest.sav nobody-points.sav
