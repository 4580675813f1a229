# --checksum reads lines as the game does. It refuses a line by its number, goes on, and prints no
# escape.
cosmos --checksum < checksum-odd-input.in
