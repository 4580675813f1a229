#!/bin/sh
# The rover as a shell script.

size=100 x=50 y=50 step=0

# Leaving the map on one side enters it on the other.
wrap() {
    x=$(((x + size) % size)) y=$(((y + size) % size))
}

refuse() {
    echo "rover: cannot read step $step" >&2
    exit 1
}

set -f
# shellcheck disable=SC2046 # The route is meant to be split into words.
set -- $(cat)
while [ $# -gt 0 ]; do
    step=$((step + 1))
    case ${2-} in
    [0-9]) distance=$2 ;;
    [0-9][0-9]) distance=${2#0} ;; # With its leading zero, the number would be octal.
    *) refuse ;;
    esac
    case $1 in
    east) x=$((x + distance)) ;;
    west) x=$((x - distance)) ;;
    north) y=$((y + distance)) ;;
    south) y=$((y - distance)) ;;
    *) refuse ;;
    esac
    wrap
    if [ -n "${ROVER_TRACE+set}" ]; then
        echo "step=$step x=$x y=$y" >&2
    fi
    shift 2
done
echo "parked at $x, $y"
