#!/bin/sh
# usage: archive.sh JAR ARCHIVE, both as full paths
#
# Writes a class data sharing archive: the game's classes, and the JDK's classes and the lambdas
# that a short run of each mode uses, already parsed and linked.
set -eu

jar=$1 archive=$2
commands=$(cd "$(dirname "$0")/.." && pwd)/warm-up.txt
unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
rm -rf "$archive" "$archive.work"
mkdir "$archive.work"
cd "$archive.work"

# Only what a run loads matters here. The golden cases judge what it does.
warm_up() {
    java -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList=run.txt -Xbootclasspath/a:"$jar" \
        cosmos.cli.Main "$@" < "$commands" > output.txt 2>&1 || true
    cat run.txt >> loaded.txt
}

echo flak > plain.doctrine
warm_up --seed=7 --saves=saves --record=game.replay --trace=trace.txt
warm_up --saves=saves --json --edition=2 --seed=7
warm_up --saves=saves --edition=2 --seed=7 --record=game.replay
warm_up --memory-saves --replay=game.replay
warm_up --verify-save saves/slot1.sav
warm_up --simulate=2 --jobs=2
warm_up --arena plain.doctrine plain.doctrine --seed=1
warm_up --seed=1 --galaxy
warm_up --unknown
jar --list --file "$jar" | sed -n 's/\.class$//p' >> loaded.txt

# Each run numbers its classes from the start, so the numbers go.
sed 's/ id: [0-9]*$//' loaded.txt | awk '!seen[$0]++' > classes.txt
java -Xshare:dump -XX:+UseG1GC -XX:SharedClassListFile=classes.txt \
    -XX:SharedArchiveFile="$archive" -Xbootclasspath/a:"$jar" > log.txt || { cat log.txt; exit 1; }
