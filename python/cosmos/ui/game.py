"""One sitting at the game. It outlasts its world, which a load replaces."""

from cosmos.rules.tables_generated import Fog
from cosmos.rules.turn import Observer, play_turn
from cosmos.rules.victory import is_over
from cosmos.rules.world import World
from cosmos.save.slots import Storage
from cosmos.ui.names import View
from cosmos.ui.news import subscribe_alerts, subscribe_news
from cosmos.ui.screen import Screen


class Game:
    world: World  # from the first call of enter_world

    def __init__(
        self, screen: Screen, storage: Storage, fog: Fog | None, observer: Observer | None
    ) -> None:
        self.screen = screen
        self.storage = storage
        self.origin = b""  # the save that the world was loaded from
        self.owns_autosave = False  # whether slot 0 holds this game
        self.has_quit = False
        self._fog = fog  # replaces that of every world
        self._observer = observer
        self._alert = False

    @property
    def view(self) -> View:
        return View(self.screen, self.world)

    def _raise_alert(self) -> None:
        self._alert = True

    def enter_world(self, world: World) -> None:
        self.world = world
        if self._fog is not None:
            world.journal.fog = self._fog
        subscribe_alerts(world, self._raise_alert)
        subscribe_news(self.view)

    def advance_turns(self, turns: int, *, autopilot: bool) -> None:
        self._alert = False
        for _ in range(turns):
            if is_over(self.world):
                break
            if self._alert and not autopilot:
                self.screen.say("input.interrupted")
                break
            play_turn(self.world, self._observer, autopilot=autopilot)
