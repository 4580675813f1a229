package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_SHIPS;

import cosmos.rules.TablesGenerated.Unit;

import java.util.List;

/** A number of each kind of ship: a fleet, or a part of one. */
public record Ships(int interceptors, int bombers, int frigates, int cruisers) {
    public static final Ships ZERO = new Ships(0, 0, 0, 0);

    /** The units that can fly. */
    public static final List<Unit> KINDS =
            List.of(Unit.INTERCEPTOR, Unit.BOMBER, Unit.FRIGATE, Unit.CRUISER);

    public static final Ships FULL = new Ships(MAX_SHIPS, MAX_SHIPS, MAX_SHIPS, MAX_SHIPS);

    public static Ships of(Unit kind, int count) {
        return switch (kind) {
            case INTERCEPTOR -> new Ships(count, 0, 0, 0);
            case BOMBER -> new Ships(0, count, 0, 0);
            case FRIGATE -> new Ships(0, 0, count, 0);
            case CRUISER -> new Ships(0, 0, 0, count);
            case FORT -> throw new IllegalArgumentException("a fort is no ship");
        };
    }

    public int count(Unit kind) {
        return switch (kind) {
            case INTERCEPTOR -> interceptors;
            case BOMBER -> bombers;
            case FRIGATE -> frigates;
            case CRUISER -> cruisers;
            case FORT -> 0;
        };
    }

    /** One ship of the first kind that there is. */
    Ships firstShip() {
        for (Unit kind : KINDS) {
            if (count(kind) > 0) {
                return of(kind, 1);
            }
        }
        return ZERO;
    }

    public List<Integer> toList() {
        return List.of(interceptors, bombers, frigates, cruisers);
    }

    public int total() {
        return interceptors + bombers + frigates + cruisers;
    }

    public boolean isEmpty() {
        return total() == 0;
    }

    public Ships plus(Ships other) {
        return new Ships(
                interceptors + other.interceptors,
                bombers + other.bombers,
                frigates + other.frigates,
                cruisers + other.cruisers);
    }

    Ships minus(Ships other) {
        return new Ships(
                interceptors - other.interceptors,
                bombers - other.bombers,
                frigates - other.frigates,
                cruisers - other.cruisers);
    }

    /** One of so many equal parts, rounded up. */
    Ships oneOf(int parts) {
        int spare = parts - 1;
        return new Ships(
                (interceptors + spare) / parts,
                (bombers + spare) / parts,
                (frigates + spare) / parts,
                (cruisers + spare) / parts);
    }

    Ships atMost(Ships limit) {
        return new Ships(
                Math.min(interceptors, limit.interceptors),
                Math.min(bombers, limit.bombers),
                Math.min(frigates, limit.frigates),
                Math.min(cruisers, limit.cruisers));
    }

    boolean includes(Ships part) {
        return interceptors >= part.interceptors
                && bombers >= part.bombers
                && frigates >= part.frigates
                && cruisers >= part.cruisers;
    }
}
