package cosmos.rules;

/**
 * What an AI may still spend in a council: its resources, less what it is saving.
 *
 * <p>Invariant: a budget never holds more than the empire does, so what it covers can be paid.
 *
 * <p>Specification: docs/spec/ai.md, "Spending".
 */
final class Budget {
    private Amounts left;

    Budget(Amounts resources) {
        left = resources;
    }

    /** What a mine level or a colony there is worth to the AI. */
    static int totalRichness(Planet planet) {
        return planet.richness().total();
    }

    boolean hasMetal() {
        return left.metal() > 0;
    }

    boolean covers(Amounts price) {
        return left.covers(price);
    }

    /**
     * Takes the price out even if it cannot be paid yet, so that lesser wants do not spend what is
     * being saved for this one. Returns whether it can be paid now.
     */
    boolean setAside(Amounts price) {
        boolean affordable = covers(price);
        left = left.minus(price);
        return affordable;
    }

    private static int fits(int stock, int price) {
        return price == 0 ? Integer.MAX_VALUE : stock / price;
    }

    int affordableCount(Amounts each, int limit) {
        return Math.min(
                Math.min(limit, fits(left.metal(), each.metal())),
                Math.min(fits(left.gas(), each.gas()), fits(left.crystal(), each.crystal())));
    }
}
