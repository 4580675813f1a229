# Sixty mixed forces, in which every rounding shows.
cosmos --battle < mixed.in
