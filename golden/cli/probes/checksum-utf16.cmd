# UTF-16 is recognised without a byte order mark.
cosmos --checksum < checksum-utf16.in
