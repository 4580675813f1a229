package cosmos.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Tells listeners of facts, in the order they subscribed.
 *
 * @param <F> what all kinds of fact have in common
 */
public final class Bus<F> {
    private record Subscription<K>(Class<K> kind, Consumer<? super K> listener) {
        void offer(Object fact) {
            if (kind.isInstance(fact)) {
                listener.accept(kind.cast(fact));
            }
        }
    }

    private final List<Subscription<?>> subscriptions = new ArrayList<>();

    public <K extends F> void subscribe(Class<K> kind, Consumer<? super K> listener) {
        subscriptions.add(new Subscription<>(kind, listener));
    }

    public void publish(F fact) {
        // Counted first, so that a listener added meanwhile first hears the next fact.
        int count = subscriptions.size();
        for (int index = 0; index < count; index++) {
            subscriptions.get(index).offer(fact);
        }
    }
}
