# What editors do to a file is undone before the checksum is taken. A summary may hold anything,
# and the order of keys is free.
# pins: saves.md#the-document
cosmos --verify-save clean.sav crlf.sav cr.sav mixed-line-ends.sav byte-order-mark.sav blank-lines-at-end.sav no-final-newline.sav all-at-once.sav summary-in-any-script.sav summary-empty.sav summary-with-equals.sav summary-with-separators.sav leading-zeros.sav keys-in-another-order.sav techs-in-another-order.sav fleets-in-another-order.sav
