package cosmos.cli;

/** A command line that cannot be obeyed. Its message is in the user's language. */
final class UsageMistake extends Exception {
    private static final long serialVersionUID = 1;

    UsageMistake(String message) {
        super(message);
    }
}
