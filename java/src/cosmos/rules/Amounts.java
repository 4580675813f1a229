package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_COUNTER;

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

    public int of(Resource resource) {
        return switch (resource) {
            case METAL -> metal;
            case GAS -> gas;
            case CRYSTAL -> crystal;
        };
    }

    public List<Integer> toList() {
        return List.of(metal, gas, crystal);
    }

    int total() {
        return metal + gas + crystal;
    }

    /** Each resource stops at the limit of a counter. */
    Amounts plus(Amounts other) {
        return new Amounts(
                Math.min(metal + other.metal, MAX_COUNTER),
                Math.min(gas + other.gas, MAX_COUNTER),
                Math.min(crystal + other.crystal, MAX_COUNTER));
    }

    /** Each resource stops at 0. */
    Amounts minus(Amounts other) {
        return new Amounts(
                Math.max(0, metal - other.metal),
                Math.max(0, gas - other.gas),
                Math.max(0, crystal - other.crystal));
    }

    Amounts times(int factor) {
        return new Amounts(metal * factor, gas * factor, crystal * factor);
    }

    /** Each resource is rounded down. */
    Amounts percent(int percent) {
        return new Amounts(metal * percent / 100, gas * percent / 100, crystal * percent / 100);
    }

    boolean covers(Amounts price) {
        return metal >= price.metal && gas >= price.gas && crystal >= price.crystal;
    }
}
