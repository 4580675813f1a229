from cosmos.core.bus import Bus


def test_listeners_hear_their_own_kind_in_the_order_they_subscribed():
    bus, heard = Bus(), []
    bus.subscribe(int, lambda fact: heard.append(("first", fact)))
    bus.subscribe(str, lambda fact: heard.append(("other kind", fact)))
    bus.subscribe(int, lambda fact: heard.append(("second", fact)))
    bus.publish(1.5)
    bus.publish(7)
    assert heard == [("first", 7), ("second", 7)]


def test_a_listener_added_during_a_publication_first_hears_the_next():
    bus, heard = Bus(), []
    bus.subscribe(int, lambda _: bus.subscribe(int, heard.append))
    bus.publish(1)
    bus.publish(2)
    assert heard == [2]


def test_a_fact_published_by_a_listener_is_heard_at_once():
    bus, heard = Bus(), []
    bus.subscribe(int, lambda fact: bus.publish(str(fact)))
    bus.subscribe(int, heard.append)
    bus.subscribe(str, heard.append)
    bus.publish(1)
    assert heard == ["1", 1]
