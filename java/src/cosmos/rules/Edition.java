package cosmos.rules;

import cosmos.core.Named;
import cosmos.core.Words;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One version of the rules, as a value: tables, constants, settings and command words. Every world
 * points to the one that it is played by.
 *
 * <p>Invariant: no rule looks at an edition's number. New behaviour hangs on a named setting.
 *
 * <p>Specification: docs/spec/editions.md.
 */
public final class Edition extends EditionGenerated implements Named {
    private static final List<Edition> ALL = buildAll();

    private Edition(int number) {
        super(number);
    }

    private static List<Edition> buildAll() {
        List<Edition> editions = new ArrayList<>();
        for (int number : NUMBERS) {
            editions.add(new Edition(number));
        }
        return List.copyOf(editions);
    }

    public static Edition firstEdition() {
        return ALL.get(0);
    }

    public static Edition newestEdition() {
        return ALL.get(ALL.size() - 1);
    }

    /** The edition whose number is written exactly so. */
    public static Optional<Edition> findEdition(String id) {
        return Words.findName(id, ALL);
    }

    @Override
    public String id() {
        return Integer.toString(number());
    }

    /**
     * Of its saves and recordings. Version 1 has no place for an edition, so it means the first.
     */
    public int formatVersion() {
        return this == firstEdition() ? 1 : 2;
    }
}
