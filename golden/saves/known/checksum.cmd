# The course's published sums of eight lines: 987468948, and 410613307 once 3120 is 99999. The
# first file passes the checksum, and is then found to be no whole save.
# pins: saves.md#the-document, text.md#the-checksum
cosmos --verify-save published.sav edited.sav
