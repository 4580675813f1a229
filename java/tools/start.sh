# shellcheck shell=sh disable=SC2086,SC2154
# The body of build/bin/cosmos-java, which sets launcher_root. These options only save time:
# `java -jar` alone gives the same bytes.

# From the boot class path the JVM opens the jar itself, which is quicker than a class loader, and
# can open a path with non-ASCII letters in any locale.
set -f -- -Xbootclasspath/a:"$launcher_root/java/build/cosmos.jar" cosmos.cli.Main "$@"

# The JVM announces these variables on standard error, so their options become arguments. Those
# with quotes are left for it to read.
launcher_options="${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-} ${_JAVA_OPTIONS-}"
case $launcher_options in
    *[\"\']*) ;;
    *)
        set -- $launcher_options "$@"
        unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
        ;;
esac

# Only G1 can use archived objects. The JVM refuses a second collector, or a heap that contradicts
# another, so the user's choice stands alone.
case $launcher_options in
    *GC* | *-Xm* | *Heap* | *RAM* | *NewSize* | *@* | *File=*) ;;
    *) set -- -XX:+UseG1GC -Xms32m -Xmn16m "$@" ;;
esac

# The optimising compiler repays its work only over thousands of games, and sooner with less inlining.
case " $*" in
    *" --simulate"?[0-9][0-9][0-9][0-9]* | *" --games"?[0-9][0-9][0-9][0-9]*)
        set -- -XX:FreqInlineSize=60 -XX:InlineSmallCode=600 "$@"
        ;;
    *) set -- -XX:TieredStopAtLevel=1 "$@" ;;
esac

# The log would tell, on standard output, of an archive that no longer fits the JDK.
exec "$launcher_root/.tools/bin/java" -XX:-UsePerfData -Xlog:disable \
    -XX:SharedArchiveFile="$launcher_root/java/build/cosmos.jsa" "$@"
