package cosmos.rules;

import static cosmos.rules.Limits.addCapped;

import cosmos.rules.TablesGenerated.Resource;

import java.util.List;

/** So much of each resource: a price, a stock, an income or a planet's richness. */
public record Amounts(int metal, int gas, int crystal) {
    static final Amounts ZERO = new Amounts(0, 0, 0);

    static Amounts of(Resource resource, int amount) {
        return switch (resource) {
            case METAL -> new Amounts(amount, 0, 0);
            case GAS -> new Amounts(0, amount, 0);
            case CRYSTAL -> new Amounts(0, 0, amount);
        };
    }

    public List<Integer> toList() {
        return List.of(metal, gas, crystal);
    }

    int total() {
        return metal + gas + crystal;
    }

    Amounts plus(Amounts other) {
        return new Amounts(
                addCapped(metal, other.metal),
                addCapped(gas, other.gas),
                addCapped(crystal, other.crystal));
    }

    /** Each resource stops at 0. */
    Amounts minus(Amounts other) {
        return new Amounts(
                Math.max(0, metal - other.metal),
                Math.max(0, gas - other.gas),
                Math.max(0, crystal - other.crystal));
    }
}
