#!/bin/sh
# published.sh REFERENCE: the port, published from a copy of its folder alone, must play like the
# reference once that copy is gone.
set -eu

reference=$1
port=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch/source"
tar -C "$port" --exclude=bin --exclude=obj -cf - . | tar -C "$scratch/source" -xf -
(cd "$scratch/source" && dotnet publish --verbosity quiet --output "$scratch/installed")
rm -rf "$scratch/source"

# The runtime may lie where the executable would not look by itself.
DOTNET_ROOT=$(dirname "$(readlink -f "$(command -v dotnet)")")
export DOTNET_ROOT

cd "$scratch"
printf '%s\n' 'auto 20' 'save 1' 'load 1' dump quit > commands
env -u DOTNET_SYSTEM_GLOBALIZATION_INVARIANT LC_ALL=C \
    installed/cosmos --seed=7 --lang=bg --saves=ours < commands > ours.txt
"$reference" --seed=7 --lang=bg --saves=theirs < commands > theirs.txt
diff theirs.txt ours.txt
diff theirs/slot1.sav ours/slot1.sav
echo "C#: the published port plays like the reference"
