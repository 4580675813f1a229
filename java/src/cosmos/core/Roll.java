package cosmos.core;

/** So many dice of so many sides, plus a bonus. */
public record Roll(int count, int sides, int bonus) {
    public int cast(Dice dice) {
        int total = bonus;
        for (int die = 0; die < count; die++) {
            total += 1 + dice.below(sides);
        }
        return total;
    }

    /** As in {@code 2d4+1}. */
    @Override
    public String toString() {
        return count + "d" + sides + (bonus == 0 ? "" : "+" + bonus);
    }
}
