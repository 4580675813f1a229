package cosmos.rules;

/** What one empire has in one system. */
final class Post {
    Ships ships = Ships.ZERO;

    /** Knocked out until the conquest phase ends. */
    int fortsDown;

    // Tallies.
    int strength;
    int planets;
    int forts;
}
