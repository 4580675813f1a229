# Overflow, negative division and division by zero: both sides choose lance.
# pins: doctrines.md#words, doctrines.md#running
cosmos --arena overflow division
