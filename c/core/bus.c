#include "core/bus.h"

#include <assert.h>

void subscribe(Bus *bus, int kind, Listener *listener, void *context) {
    int index = bus->counts[kind]++;
    assert(index < MAX_LISTENERS);
    bus->subscriptions[kind][index].listener = listener;
    bus->subscriptions[kind][index].context = context;
}

void publish(const Bus *bus, int kind, const void *fact) {
    /* Counted first, so that a listener added meanwhile first hears the next fact. */
    int count = bus->counts[kind];
    for (int index = 0; index < count; index++) {
        bus->subscriptions[kind][index].listener(bus->subscriptions[kind][index].context, fact);
    }
}
