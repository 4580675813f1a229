"""A person's game: the world, and what surrounds it while the program runs."""

from cosmos.rules.tables_generated import Fog
from cosmos.rules.turn import Observer
from cosmos.rules.world import World
from cosmos.save.journal import Journal
from cosmos.save.slots import Storage
from cosmos.ui.alerts import subscribe_alerts
from cosmos.ui.names import View
from cosmos.ui.news import Reporter
from cosmos.ui.screen import Screen


class Game:
    """It outlasts its world, which a load replaces."""

    # These three exist from the first call of enter_world.
    world: World
    journal: Journal
    view: View

    def __init__(
        self,
        screen: Screen,
        storage: Storage,
        fog: Fog | None = None,
        observer: Observer | None = None,
    ) -> None:
        self.screen = screen
        self.storage = storage
        self.observer = observer
        self.origin = b""  # the save that the world was loaded from
        self.owns_autosave = False  # slot 0 holds this game, so writing over it loses no other
        self.alerted = False
        self.has_quit = False
        self._fog = fog  # overrides that of every save

    def enter_world(self, world: World, journal: Journal) -> None:
        if self._fog is not None:
            journal.fog = self._fog
        self.world, self.journal = world, journal
        self.view = View(self.screen, world, journal.fog)
        self.screen.edition = world.edition.number
        subscribe_alerts(world, self._raise_alert)
        Reporter(self.view, journal).subscribe()

    def _raise_alert(self) -> None:
        self.alerted = True
