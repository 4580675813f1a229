#ifndef COSMOS_CORE_BUS_H
#define COSMOS_CORE_BUS_H

enum { MAX_FACT_KINDS = 16, MAX_LISTENERS = 4 };

typedef void Listener(void *context, const void *fact);

/* Listeners run in the order they subscribed. A zeroed bus has none. */
typedef struct {
    int counts[MAX_FACT_KINDS];
    struct {
        Listener *listener;
        void *context;
    } subscriptions[MAX_FACT_KINDS][MAX_LISTENERS];
} Bus;

void subscribe(Bus *bus, int kind, Listener *listener, void *context);
void publish(const Bus *bus, int kind, const void *fact);

#endif
