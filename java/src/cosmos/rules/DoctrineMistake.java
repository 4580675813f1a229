package cosmos.rules;

import cosmos.rules.TablesGenerated.MistakeKind;

/**
 * Why a doctrine does not compile. Lines and columns count from 1, and columns count characters.
 */
public final class DoctrineMistake extends Exception {
    private static final long serialVersionUID = 1;

    private final MistakeKind kind;
    private final String word;
    private final int line;
    private final int column;

    DoctrineMistake(MistakeKind kind, String word, int line, int column) {
        super(kind.id());
        this.kind = kind;
        this.word = word;
        this.line = line;
        this.column = column;
    }

    public MistakeKind kind() {
        return kind;
    }

    public String word() {
        return word;
    }

    public int line() {
        return line;
    }

    public int column() {
        return column;
    }
}
