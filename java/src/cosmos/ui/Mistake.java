package cosmos.ui;

/** Ends a command that cannot be carried out. */
final class Mistake extends Exception {
    private static final long serialVersionUID = 1;

    private final String[] explanation;

    /** Each paragraph is in the player's language. */
    Mistake(String... explanation) {
        super(explanation[0]);
        this.explanation = explanation.clone();
    }

    void explain(Screen screen) {
        for (String paragraph : explanation) {
            screen.printProse(paragraph, 0);
        }
    }
}
