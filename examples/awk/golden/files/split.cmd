# A given file is read, and one file is written for each key.
awk '{ print $2 > ($1 ".txt") }' ore.txt
