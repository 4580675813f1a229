package cosmos.core;

import java.util.Optional;

/**
 * Keeps the candidate with the highest appeal. Of equals the first wins, as in every port.
 *
 * @param <T> what is chosen
 */
public final class Best<T> {
    private T choice;
    private int appeal;

    public void consider(T candidate, int itsAppeal) {
        if (choice == null || itsAppeal > appeal) {
            choice = candidate;
            appeal = itsAppeal;
        }
    }

    public Optional<T> choice() {
        return Optional.ofNullable(choice);
    }

    /** That of the choice. */
    public int appeal() {
        return appeal;
    }
}
