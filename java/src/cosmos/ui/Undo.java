package cosmos.ui;

import static cosmos.rules.TablesGenerated.MAX_UNDO;

import cosmos.rules.TablesGenerated.Rejection;
import cosmos.save.Save;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayDeque;
import java.util.Deque;

/** The orders of this turn, each with a copy of the game as it was before. */
final class Undo {
    record PastOrder(String command, Save before) {}

    /** The latest last. */
    private final Deque<PastOrder> orders = new ArrayDeque<>();

    /** A rival's answer has made the orders before these final. */
    private boolean answered;

    void keep(String command, Save before) {
        if (orders.size() == MAX_UNDO) {
            orders.removeFirst();
        }
        orders.addLast(new PastOrder(command, before));
    }

    void forget() {
        orders.clear();
        answered = false;
    }

    void noteAnswer() {
        orders.clear();
        answered = true;
    }

    PastOrder takeLast() throws Mistake {
        if (orders.isEmpty()) {
            throw answered
                    ? new Mistake(Rejection.CANNOT_UNDO, Message.ORDERS_CANNOT_UNDO)
                    : new Mistake(Rejection.NOTHING_TO_UNDO, Message.ORDERS_NOTHING_TO_UNDO);
        }
        return orders.removeLast();
    }
}
