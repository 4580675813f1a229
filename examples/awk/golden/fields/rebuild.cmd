# Assigning to a field rebuilds the record with the output separator.
awk -v OFS=, '{ $1 = $1; print }' < ore.txt
