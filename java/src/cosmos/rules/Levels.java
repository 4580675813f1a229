package cosmos.rules;

import cosmos.rules.TablesGenerated.Building;

import java.util.List;

/** The levels of the four buildings, on one planet or summed over an empire. */
public record Levels(int mine, int lab, int yard, int fort) {
    public static final Levels ZERO = new Levels(0, 0, 0, 0);

    public int of(Building building) {
        return switch (building) {
            case MINE -> mine;
            case LAB -> lab;
            case YARD -> yard;
            case FORT -> fort;
        };
    }

    public Levels with(Building building, int level) {
        return switch (building) {
            case MINE -> new Levels(level, lab, yard, fort);
            case LAB -> new Levels(mine, level, yard, fort);
            case YARD -> new Levels(mine, lab, level, fort);
            case FORT -> new Levels(mine, lab, yard, level);
        };
    }

    public List<Integer> toList() {
        return List.of(mine, lab, yard, fort);
    }

    public int total() {
        return mine + lab + yard + fort;
    }

    Levels plus(Levels other) {
        return new Levels(mine + other.mine, lab + other.lab, yard + other.yard, fort + other.fort);
    }

    Levels minus(Levels other) {
        return new Levels(mine - other.mine, lab - other.lab, yard - other.yard, fort - other.fort);
    }
}
