"""A person's game: the world, and what surrounds it while the program runs."""

from collections import deque
from typing import NamedTuple

from cosmos.rules.limits_generated import MAX_UNDO
from cosmos.rules.tables_generated import Command, Fog, Refusal, Rejection
from cosmos.rules.turn import Observer
from cosmos.rules.world import World
from cosmos.save.journal import Journal, NewsLine
from cosmos.save.slots import Storage
from cosmos.ui.alerts import subscribe_alerts
from cosmos.ui.names import View
from cosmos.ui.news import Reporter
from cosmos.ui.screen import Screen


class PastOrder(NamedTuple):
    command: str
    before: bytes  # the save that takes it back


class Answer:
    """How the command being carried out has fared, for --json."""

    def __init__(self) -> None:
        self.command: Command | None = None
        self.refusal: Refusal | Rejection | None = None  # the first one
        self.partly_done = False  # some of its orders were carried out all the same
        self.autosave_failed = False
        self.published: list[NewsLine] = []
        self.members: dict[str, object] = {}  # that the command adds

    def refuse(self, reason: Refusal | Rejection) -> None:
        if self.refusal is None:
            self.refusal = reason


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
        *,
        speaks_json: bool = False,
    ) -> None:
        self.screen = screen
        self.storage = storage
        self.observer = observer
        self.origin = b""  # the save that the world was loaded from
        self.owns_autosave = False  # slot 0 holds this game, so writing over it loses no other
        self.alerted = False
        self.has_quit = False
        self.speaks_json = speaks_json
        self.answer = Answer()
        self.past_orders: deque[PastOrder] = deque(maxlen=MAX_UNDO)
        self.was_answered = False  # a rival's answer has made the orders before those final
        self._fog = fog  # overrides that of every save

    def enter_world(self, world: World, journal: Journal) -> None:
        if self._fog is not None:
            journal.fog = self._fog
        self.world, self.journal = world, journal
        self.view = View(self.screen, world, journal.fog)
        self.screen.edition = world.edition.number
        subscribe_alerts(world, self._raise_alert)
        Reporter(self.view, journal, self._note_news).subscribe()

    def _note_news(self, line: NewsLine) -> None:
        self.answer.published.append(line)

    def forget_orders(self) -> None:
        """So that none can be undone."""
        self.past_orders.clear()
        self.was_answered = False

    def say_refusal(self, refusal: Refusal) -> None:
        self.answer.refuse(refusal)
        self.screen.say(f"refusal.{refusal.id}")

    def _raise_alert(self) -> None:
        self.alerted = True
