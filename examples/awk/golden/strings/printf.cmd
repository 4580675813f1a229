# Widths, padding and hexadecimal in printf.
awk 'BEGIN { printf "%-8s|%05d|%x\n", "Vega", 42, 255 }'
