#!/bin/sh
# usage: by-content.sh RECORD 'INPUTS' 'OUTPUTS' RECIPE
#
# Runs the shell commands RECIPE unless RECORD shows that they made today's OUTPUTS from today's
# INPUTS. Both lists name files or folders, and "!PATH" leaves a path out. The record has the
# format of sha256sum, and `conform` reads it too. Make compares times, and so misses a deleted
# file, a file restored with its old time, and a file saved during the build.
set -efu

record=$1 inputs=$2 outputs=$3 recipe=$4
started=$record.$$.started
# macOS has only shasum.
if command -v sha256sum > /dev/null; then digest=sha256sum; else digest='shasum -a 256'; fi

# find_files 'LIST' ACTION... passes over what editors and Python leave in folders.
# shellcheck disable=SC2086 # the lists are split into words on purpose
find_files() {
    list=$1 left_out=
    shift
    for path in $list; do
        case $path in !*) left_out="$left_out -o -path ${path#!}" ;; esac
    done
    for path in $list; do
        if [ -f "$path" ]; then
            find -L "$path" "$@"
        elif [ -d "$path" ]; then
            find -L "$path" \( -name '.*' -o -name '*~' -o -name '#*#' -o -name __pycache__ \
                $left_out \) -prune -o -type f "$@"
        fi
    done
}

digests() {
    # shellcheck disable=SC2086 # it may be several words
    find_files "$1" -exec $digest {} + | LC_ALL=C sort -k 2
}

describe_inputs() {
    printf '# recipe %s\n' "$(printf %s "$recipe" | $digest)"
    digests "$inputs"
}

if [ -f "$record" ] && [ "$(describe_inputs && digests "$outputs")" = "$(cat "$record")" ]; then
    exit 0
fi

mkdir -p "${record%/*}"
trap 'rm -f "$started"' EXIT
trap 'exit 130' HUP INT TERM
for attempt in 1 2 3; do
    rm -f "$record"
    : > "$started"
    before=$(describe_inputs)
    sh -ec "$recipe"
    # The time of the last change also shows an edit that was undone before the build ended.
    if [ "$(describe_inputs)" = "$before" ] && [ -z "$(find_files "$inputs" -cnewer "$started" -print)" ]; then
        { printf '%s\n' "$before" && digests "$outputs"; } > "$started"
        mv "$started" "$record"
        exit 0
    fi
    echo "The sources of ${record##*/} changed during build $attempt of at most 3." >&2
done
exit 1
