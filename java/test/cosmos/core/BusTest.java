package cosmos.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;

class BusTest {
    private final Bus<Object> bus = new Bus<>();
    private final List<String> heard = new ArrayList<>();

    @Test
    void listenersRunInTheOrderTheySubscribed() {
        bus.subscribe(String.class, fact -> heard.add("first " + fact));
        bus.subscribe(Object.class, fact -> heard.add("second " + fact));
        bus.subscribe(String.class, fact -> heard.add("third " + fact));
        bus.publish("war");
        assertEquals(List.of("first war", "second war", "third war"), heard);
    }

    @Test
    void aListenerHearsOnlyItsKind() {
        bus.subscribe(String.class, heard::add);
        bus.publish(7);
        bus.publish("peace");
        assertEquals(List.of("peace"), heard);
    }

    @Test
    void aListenerAddedDuringAPublicationFirstHearsTheNext() {
        bus.subscribe(String.class, fact -> bus.subscribe(String.class, heard::add));
        bus.publish("war");
        bus.publish("peace");
        assertEquals(List.of("peace"), heard);
    }
}
