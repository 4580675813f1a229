package cosmos.rules;

import java.util.List;

/** An empire's place in the order of play. Unlike an empire, it is the same in a copied world. */
public enum Seat {
    PLAYER,
    SECOND,
    THIRD,
    FOURTH;

    public static final List<Seat> ALL = List.of(values());

    /** As saves and news lines give it, from 0. */
    public int number() {
        return ordinal();
    }
}
