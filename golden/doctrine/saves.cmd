# Resealed saves with a doctrine and moves. Only the first five are possible.
# pins: doctrines.md#in-a-save
cosmos --verify-save whole.sav ok-no-doctrine.sav ok-comment.sav ok-edges.sav ok-opener.sav empty.sav dash-word.sav unknown-word.sav opener.sav opener-negative.sav tactic.sav roll-without-tactic.sav roll-negative.sav special-of-none.sav special-without-roll.sav overrun.sav extra-part.sav first-round-missing.sav round-missing.sav
