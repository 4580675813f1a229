package cosmos.save;

import static cosmos.rules.Limits.MAX_SHIPS;

import cosmos.core.Named;
import cosmos.core.Text;
import cosmos.core.Words;
import cosmos.rules.Amounts;
import cosmos.rules.Ships;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The parts of one value, taken from the left. Whatever is wrong with them blames the key. */
final class Parts {
    private final String key;
    private final Iterator<String> rest;

    Parts(String key, List<String> parts) {
        this.key = key;
        rest = parts.iterator();
    }

    void require(boolean possible) throws Fault {
        if (!possible) {
            throw new Fault(Fault.Kind.VALUE, key);
        }
    }

    boolean hasMore() {
        return rest.hasNext();
    }

    private String takePart() throws Fault {
        require(hasMore());
        return rest.next();
    }

    /** A part that has parts of its own. */
    Parts takeItem() throws Fault {
        return new Parts(key, Text.split(takePart(), ':'));
    }

    long takeWide(long lowest, long highest) throws Fault {
        OptionalLong number = Words.parseNumber(takePart(), lowest, highest);
        require(number.isPresent());
        return number.getAsLong();
    }

    int takeNumber(int lowest, int highest) throws Fault {
        return (int) takeWide(lowest, highest);
    }

    int takeIndex(int count) throws Fault {
        return takeNumber(0, count - 1);
    }

    boolean takeFlag() throws Fault {
        return takeNumber(0, 1) == 1;
    }

    // Java evaluates arguments from left to right, so these take their parts in order.

    Amounts takeAmounts(int highest) throws Fault {
        return new Amounts(takeNumber(0, highest), takeNumber(0, highest), takeNumber(0, highest));
    }

    Ships takeShips() throws Fault {
        return new Ships(
                takeNumber(0, MAX_SHIPS),
                takeNumber(0, MAX_SHIPS),
                takeNumber(0, MAX_SHIPS),
                takeNumber(0, MAX_SHIPS));
    }

    <T extends Named> T takeName(List<T> names) throws Fault {
        Optional<T> name = Words.findName(takePart(), names);
        require(name.isPresent());
        return name.get();
    }

    void closeValue() throws Fault {
        require(!hasMore());
    }
}
