# POSIX numbers characters from 1. The answer is the standard's, so blessing never rewrites it.
awk 'BEGIN { print substr("cosmos", 2, 3) }'
