package cosmos.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * A number for each constant of an enum. It never changes.
 *
 * @param <E> what is counted
 */
public final class Counts<E extends Enum<E>> {
    private final int[] numbers;

    /** In the order of the constants. */
    public Counts(int... numbers) {
        this.numbers = numbers.clone();
    }

    /** Asks for the numbers in the order of the constants, all of which are given. */
    public Counts(List<E> constants, ToIntFunction<E> numberOf) {
        numbers = new int[constants.size()];
        for (int index = 0; index < numbers.length; index++) {
            numbers[index] = numberOf.applyAsInt(constants.get(index));
        }
    }

    public int of(E constant) {
        return numbers[constant.ordinal()];
    }

    public Counts<E> plus(E constant, int amount) {
        Counts<E> changed = new Counts<>(numbers);
        changed.numbers[constant.ordinal()] += amount;
        return changed;
    }

    public int total() {
        int total = 0;
        for (int number : numbers) {
            total += number;
        }
        return total;
    }

    public List<Integer> toList() {
        List<Integer> list = new ArrayList<>();
        for (int number : numbers) {
            list.add(number);
        }
        return list;
    }
}
