# A column is summed, and the records are counted.
awk '{ total += $2 } END { print total, NR }' < ore.txt
