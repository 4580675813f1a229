# Overflow, negative division and division by zero: both sides choose lance.
cosmos --arena overflow division
