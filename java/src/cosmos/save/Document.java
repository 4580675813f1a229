package cosmos.save;

import cosmos.core.Checksum;
import cosmos.core.Text;
import cosmos.core.Unicode;
import cosmos.rules.Edition;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A save as keys and values, before any of them means anything. */
public final class Document {
    static final String HEADER = "format=COSMOS";

    static final String EMPTY_LIST = "-";

    /** In the file's order. A key leaves when it is looked up. */
    private final Map<String, String> unused = new LinkedHashMap<>();

    private Edition edition = Edition.firstEdition();

    private Document() {}

    Edition edition() {
        return edition;
    }

    /** The lines, without what editors add: a byte order mark, CRs, blank lines at the end. */
    public static List<String> normaliseSave(byte[] file) {
        String text = Unicode.decode(file);
        if (text.startsWith(Unicode.BYTE_ORDER_MARK)) {
            text = text.substring(1);
        }
        List<String> lines = Text.split(text.replace("\r\n", "\n").replace('\r', '\n'), '\n');
        lines.replaceAll(line -> Text.trimEnd(line, " \t"));
        while (!lines.isEmpty() && lines.get(lines.size() - 1).isEmpty()) {
            lines.remove(lines.size() - 1);
        }
        return lines;
    }

    private static void checkLines(List<String> lines) throws Fault {
        if (lines.isEmpty() || !lines.get(0).equals(HEADER)) {
            throw new Fault(Fault.Kind.HEADER);
        }
        int number = 0;
        for (String line : lines) {
            number++;
            if (!Unicode.isText(line)) {
                throw new Fault(Fault.Kind.ENCODING, number);
            }
            if (line.indexOf('=') < 1) {
                throw new Fault(Fault.Kind.SHAPE, number);
            }
        }
    }

    private void cutEntries(List<String> lines) throws Fault {
        for (String line : lines) {
            String key = line.substring(0, line.indexOf('='));
            if (unused.put(key, line.substring(key.length() + 1)) != null) {
                throw new Fault(Fault.Kind.REPEATED, key);
            }
        }
    }

    boolean hasKey(String key) {
        return unused.containsKey(key);
    }

    String findEntry(String key) throws Fault {
        String value = unused.remove(key);
        if (value == null) {
            throw new Fault(Fault.Kind.MISSING, key);
        }
        return value;
    }

    /** Every version after the first names its edition, so a file without one must be version 1. */
    private void checkVersion() throws Fault {
        String version = findEntry("version");
        if (version.equals("1")) {
            return;
        }
        if (!hasKey("edition")) {
            throw new Fault(Fault.Kind.VERSION, version);
        }
        if (!version.equals("2")) {
            throw new Fault(Fault.Kind.LATER_VERSION, version);
        }
        String id = findEntry("edition");
        edition = Edition.findEdition(id).orElseThrow(() -> new Fault(Fault.Kind.EDITION, id));
        if (edition.formatVersion() != 2) {
            throw new Fault(Fault.Kind.VALUE, "edition");
        }
    }

    private void checkChecksum(List<String> lines) throws Fault {
        int last = lines.size() - 1;
        if (!lines.get(last).startsWith("checksum=")) {
            throw new Fault(Fault.Kind.MISSING, "checksum");
        }
        String stored = findEntry("checksum");
        long computed = Checksum.checksum(String.join("\n", lines.subList(0, last)) + '\n');
        if (!stored.equals(Long.toString(computed))) {
            throw new Fault(Fault.Kind.CHECKSUM, stored, computed);
        }
    }

    static Document openDocument(byte[] file) throws Fault {
        if (Unicode.looksLikeUtf16(file)) {
            throw new Fault(Fault.Kind.UTF16);
        }
        List<String> lines = normaliseSave(file);
        checkLines(lines);
        Document document = new Document();
        document.cutEntries(lines);
        document.findEntry("format");
        document.checkVersion();
        document.checkChecksum(lines);
        document.findEntry("summary");
        return document;
    }

    void refuseUnusedKeys() throws Fault {
        if (!unused.isEmpty()) {
            throw new Fault(Fault.Kind.VALUE, unused.keySet().iterator().next());
        }
    }

    Parts openValue(String key) throws Fault {
        return new Parts(key, Text.split(findEntry(key), ','));
    }

    Parts openList(String key) throws Fault {
        String value = findEntry(key);
        return new Parts(key, value.equals(EMPTY_LIST) ? List.of() : Text.split(value, ','));
    }

    /** A value that is one number. */
    long readWide(String key, long min, long max) throws Fault {
        Parts parts = openValue(key);
        long number = parts.takeWide(min, max);
        parts.closeValue();
        return number;
    }

    int readNumber(String key, int min, int max) throws Fault {
        return (int) readWide(key, min, max);
    }
}
