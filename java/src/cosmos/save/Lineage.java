package cosmos.save;

import static cosmos.rules.TablesGenerated.MAX_EMPIRES;

import cosmos.core.Unicode;
import cosmos.core.Words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;

/** A save names no game, so its lines, without validation, must tell how two are related. */
public final class Lineage {
    private static final long MAX_NUMBER = 0xFFFF_FFFFL;

    private final byte[] file;
    private final OptionalLong seed;
    private final OptionalLong turn;
    private final List<String> galaxy;
    private final List<String> histories = new ArrayList<>();

    public Lineage(byte[] file) {
        this.file = file;
        Map<String, String> values = new TreeMap<>();
        for (String line : Document.normaliseSave(file)) {
            int equals = line.indexOf('=');
            if (equals >= 0 && Unicode.isText(line)) {
                values.put(line.substring(0, equals), line.substring(equals + 1));
            }
        }
        seed = Words.parseNumber(values.getOrDefault("seed", ""), 0, MAX_NUMBER);
        turn = Words.parseNumber(values.getOrDefault("turn", ""), 0, MAX_NUMBER);
        galaxy =
                List.of(
                        values.getOrDefault("edition", ""),
                        values.getOrDefault("systems", ""),
                        values.getOrDefault("empires", ""));
        for (int seat = 0; seat < MAX_EMPIRES; seat++) {
            histories.add(values.getOrDefault("history." + seat, ""));
        }
    }

    private static boolean beginsWith(String scores, String start) {
        return start.equals("-") || (scores + ",").startsWith(start + ",");
    }

    /** Empty if the file has no seed or no turn, and so holds no game. */
    public OptionalLong peekSeed() {
        return turn.isPresent() ? seed : OptionalLong.empty();
    }

    public boolean isSameGalaxy(Lineage other) {
        return peekSeed().isPresent()
                && peekSeed().equals(other.peekSeed())
                && galaxy.equals(other.galaxy);
    }

    /** Whether the two have the same galaxy, and the same scores as far as both go. */
    public boolean isSameGame(Lineage other) {
        for (int seat = 0; seat < histories.size(); seat++) {
            String ours = histories.get(seat);
            String theirs = other.histories.get(seat);
            if (!beginsWith(ours, theirs) && !beginsWith(theirs, ours)) {
                return false;
            }
        }
        return isSameGalaxy(other);
    }

    /** Whether the earlier save is the same file, or a past turn of this one's game. */
    public boolean continues(Lineage earlier) {
        return Arrays.equals(file, earlier.file)
                || (isSameGame(earlier) && turn.getAsLong() > earlier.turn.getAsLong());
    }
}
