package cosmos.core;

import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;

/** Mulberry32. An {@code int} wraps just as the generator's unsigned 32-bit state does. */
public final class Dice {
    public static final long MAX_SEED = 0xFFFF_FFFFL;

    private int state;

    public Dice(long seed) {
        state = (int) seed;
    }

    public long state() {
        return Integer.toUnsignedLong(state);
    }

    public long draw() {
        state += 0x6D2B79F5;
        int mixed = (state ^ (state >>> 15)) * (state | 1);
        mixed ^= mixed + (mixed ^ (mixed >>> 7)) * (mixed | 61);
        return Integer.toUnsignedLong(mixed ^ (mixed >>> 14));
    }

    public int below(int limit) {
        return (int) (draw() % limit);
    }

    public boolean chance(int percent) {
        return below(100) < percent;
    }

    public <T> T pick(List<T> items) {
        return items.get(below(items.size()));
    }

    public <T> int weightedIndex(List<T> items, ToIntFunction<T> weight) {
        int total = 0;
        for (T item : items) {
            total += weight.applyAsInt(item);
        }
        int roll = below(total);
        int index = 0;
        while (roll >= weight.applyAsInt(items.get(index))) {
            roll -= weight.applyAsInt(items.get(index++));
        }
        return index;
    }

    public <T> T pickWeighted(List<T> items, ToIntFunction<T> weight) {
        return items.get(weightedIndex(items, weight));
    }

    public void shuffle(List<?> items) {
        for (int last = items.size() - 1; last > 0; last--) {
            Collections.swap(items, last, below(last + 1));
        }
    }
}
