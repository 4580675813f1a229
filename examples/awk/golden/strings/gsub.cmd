# In a replacement, & stands for the match; gsub returns the count.
awk 'BEGIN { s = "banana"; n = gsub(/an/, "[&]", s); print n, s }'
