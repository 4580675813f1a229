package cosmos.rules;

import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.List;

/** One side of a battle at one moment. Its bonuses are in percent. */
public final class Force {
    final int[] units;
    final int weapons;
    final int armor;

    Force(int[] units, int weapons, int armor) {
        this.units = units;
        this.weapons = weapons;
        this.armor = armor;
    }

    public static Force of(Ships ships, int forts, int weapons, int armor) {
        int[] units = {
            ships.interceptors(), ships.bombers(), ships.frigates(), ships.cruisers(), forts
        };
        return new Force(units, weapons, armor);
    }

    public int count(Unit kind) {
        return units[kind.ordinal()];
    }

    public List<Integer> toList() {
        List<Integer> counts = new ArrayList<>();
        for (int count : units) {
            counts.add(count);
        }
        return counts;
    }

    Ships ships() {
        return new Ships(
                count(Unit.INTERCEPTOR),
                count(Unit.BOMBER),
                count(Unit.FRIGATE),
                count(Unit.CRUISER));
    }
}
