package cosmos.save;

import static cosmos.rules.TablesGenerated.MAX_DETAIL;

import cosmos.core.Unicode;

import java.util.List;

/** Why a save is refused. It holds no words, so that any language can tell it. */
public final class Fault extends Exception {
    public enum Kind {
        UTF16,
        HEADER,
        ENCODING,
        SHAPE,
        REPEATED,
        VERSION,
        LATER_VERSION,
        EDITION,
        MISSING,
        CHECKSUM,
        VALUE
    }

    private static final long serialVersionUID = 1;

    private final Kind kind;
    private final String[] details;

    Fault(Kind kind, Object... details) {
        super(kind.name());
        this.kind = kind;
        this.details = new String[details.length];
        for (int index = 0; index < details.length; index++) {
            this.details[index] = Unicode.printable(details[index].toString(), MAX_DETAIL);
        }
    }

    public Kind kind() {
        return kind;
    }

    /** The values of the kind's message, fit to be printed. */
    public List<String> details() {
        return List.of(details);
    }

    /** Whether a later program may have written the file, which need not be damaged. */
    public boolean isTooNew() {
        return kind == Kind.LATER_VERSION || kind == Kind.EDITION;
    }
}
