package cosmos.rules;

import cosmos.core.Named;

import java.util.List;

/** What an instruction of a doctrine does. Its id is its word. */
enum Operation implements Named {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    REMAINDER("%"),
    LESS("<"),
    AT_MOST("<="),
    GREATER(">"),
    AT_LEAST(">="),
    EQUAL("="),
    UNEQUAL("!="),
    DUPLICATE("dup"),
    DROP("drop"),
    SWAP("swap"),
    RANDOM("random"),
    END("end"),
    JUMP("jump"),
    IF("if"),
    BRANCH("branch"),
    STORE("store"),
    RECALL("recall"),
    /** The only one without a word of its own. */
    PUSH("");

    static final List<Operation> WORDED = List.of(values()).subList(0, PUSH.ordinal());

    private final String id;

    Operation(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
