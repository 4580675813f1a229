# Resealed saves with a malformed number, or counts that no galaxy has. A number is at most ten
# ASCII digits.
# pins: saves.md#the-values, text.md#numbers
cosmos --verify-save plus.sav underscore.sav exponent.sav hexadecimal.sav trailing-letter.sav decimal-point.sav arabic-digits.sav wide-digits.sav space-before.sav space-after.sav empty.sav minus-alone.sav eleven-digits.sav twenty-digits.sav wraps-32-bits.sav two-numbers.sav minus-zero.sav unicode-minus.sav seed-too-low.sav seed-too-high.sav rng-too-low.sav rng-too-high.sav turn-too-low.sav turn-too-high.sav systems-too-low.sav systems-too-high.sav empires-too-low.sav empires-too-high.sav planets-too-low.sav planets-too-high.sav systems-of-another-galaxy.sav planet-beyond-the-count.sav
