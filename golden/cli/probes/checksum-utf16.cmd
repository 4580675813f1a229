# UTF-16 is recognised without a byte order mark.
# pins: cli.md#complaints, text.md#encodings
cosmos --checksum < checksum-utf16.in
