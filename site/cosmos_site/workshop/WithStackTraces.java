import cosmos.cli.Main;

/**
 * Starts a working copy of the Java port. The game reports a crash in one line, but a learner needs
 * its place. A thread's group is asked before the game's own handler, and new threads inherit it.
 */
class WithStackTraces extends ThreadGroup {
    WithStackTraces() {
        super("exercise");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        failure.printStackTrace();
        super.uncaughtException(thread, failure);
    }

    public static void main(String[] arguments) {
        new Thread(new WithStackTraces(), () -> Main.main(arguments)).start();
    }
}
