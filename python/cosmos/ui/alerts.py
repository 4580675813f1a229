"""What tells `wait` to stop."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from cosmos.rules.facts import FACT_CLASSES, Fact
from cosmos.rules.forecast import approaches
from cosmos.rules.tables_generated import Alert, Fog
from cosmos.rules.world import Empire, World


def _is_alert(alert: Alert, player: Empire, fact: Fact) -> bool:
    is_target = getattr(fact, "other", None) is player
    match alert:
        case Alert.NEVER:
            return False
        case Alert.INVOLVED:
            return is_target or fact.empire is player
        case Alert.TARGET:
            return is_target
        case Alert.RIVAL:
            return fact.empire is not player
    assert_never(alert)


def subscribe_alerts(world: World, raise_alert: Callable[[], None]) -> None:
    def listen(alert: Alert, fact: Fact) -> None:
        if _is_alert(alert, world.player, fact):
            raise_alert()

    for kind, row in world.edition.facts.items():
        world.bus.subscribe(FACT_CLASSES[kind], partial(listen, row.alert))


def needs_attention(world: World, fog: Fog) -> bool:
    return world.edition.decision_aids and (
        world.player.researching is None
        or any(approaches(world, fog, rival) for rival in world.rivals)
    )
