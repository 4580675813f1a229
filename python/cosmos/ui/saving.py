"""Starting, saving and loading, as the player sees them."""

from cosmos.core.unicode import printable
from cosmos.rules.victory import is_over
from cosmos.rules.world import World
from cosmos.save.document import SaveError
from cosmos.save.reader import read_save
from cosmos.save.slots import (
    NUMBERED_SLOTS,
    SLOTS,
    ReadResult,
    Slot,
    back_up_autosave,
    peek_summary,
)
from cosmos.save.writer import write_save
from cosmos.ui.arguments import number_argument
from cosmos.ui.game import Game
from cosmos.ui.screen import Screen
from cosmos.ui.status import show_status, show_welcome

MAX_QUOTED = 60  # characters of a save that are shown


def describe_read(screen: Screen, result: ReadResult) -> str:
    return screen.translate(f"file.{result}")


def describe_fault(screen: Screen, error: SaveError) -> str:
    values = [printable(str(value), MAX_QUOTED) for value in error.values]
    return screen.translate(f"fault.{error.fault}", *values)


def _describe_corruption(screen: Screen, error: SaveError) -> str:
    return screen.translate("slot.corrupted", describe_fault(screen, error))


def _slot_name(screen: Screen, slot: Slot) -> str:
    keys = {Slot.AUTO: "slot.auto", Slot.BACKUP: "slot.backup"}
    return screen.translate(keys.get(slot, "slot.name"), slot)


def _summary_of(screen: Screen, content: bytes) -> str:
    summary = peek_summary(content)
    if summary is None:
        return screen.translate("slot.no_summary")
    return printable(summary, MAX_QUOTED)


def resume_game(game: Game) -> str | None:
    """Start from the file of --load, or return the reason for refusing it."""
    reading = game.storage.read_slot(Slot.NAMED)
    if not reading.ok:
        return describe_read(game.screen, reading.result)
    try:
        game.enter_world(read_save(reading.content))
    except SaveError as error:
        return _describe_corruption(game.screen, error)
    game.origin = reading.content
    game.owns_autosave = game.storage.read_slot(Slot.AUTO) == reading
    game.screen.print_heading(game.screen.translate("welcome.title"))
    show_status(game.view)
    return None


def _mention_unfinished_game(game: Game) -> None:
    reading = game.storage.read_slot(Slot.AUTO)
    try:
        is_unfinished = reading.ok and not is_over(read_save(reading.content))
    except SaveError:
        is_unfinished = False
    if is_unfinished:
        game.screen.print_line()
        game.screen.say("welcome.unfinished", _summary_of(game.screen, reading.content))


def start_game(game: Game, seed: int, systems: int | None, empires: int | None) -> None:
    game.enter_world(World.create_world(seed, systems, empires, has_human=True))
    show_welcome(game.view)
    _mention_unfinished_game(game)
    show_status(game.view)


def _save_game(game: Game, slot: Slot) -> bool:
    screen, world = game.screen, game.world
    name = screen.translate("empire.terran")
    summary = screen.translate("slot.summary", world.turn, name, len(world.player.planets))
    saved = game.storage.write_slot(slot, write_save(world, summary))
    if not saved:
        screen.say("slot.not_saved", _slot_name(screen, slot))
    return saved


def autosave(game: Game) -> None:
    if game.owns_autosave or back_up_autosave(game.storage):
        game.owns_autosave = True
        _save_game(game, Slot.AUTO)
    else:
        game.screen.say("slot.no_backup")


def _slot_argument(game: Game, word: str) -> Slot:
    return NUMBERED_SLOTS[number_argument(game, word, 0, len(NUMBERED_SLOTS) - 1)]


def command_save(game: Game, words: list[str]) -> None:
    slot = _slot_argument(game, words[0])
    if slot is Slot.AUTO:
        game.screen.say("slot.auto_only")
    elif _save_game(game, slot):
        game.screen.say("slot.saved", _slot_name(game.screen, slot))


def command_load(game: Game, words: list[str]) -> None:
    screen = game.screen
    slot = Slot.BACKUP if words[0] == Slot.BACKUP else _slot_argument(game, words[0])
    name = _slot_name(screen, slot)
    reading = game.storage.read_slot(slot)
    if not reading.ok:
        screen.say("slot.not_loaded", name, describe_read(screen, reading.result))
        return
    try:
        game.enter_world(read_save(reading.content))
    except SaveError as error:
        screen.print_line(_describe_corruption(screen, error))
        return
    game.origin = reading.content
    if slot in (Slot.AUTO, Slot.BACKUP):
        game.owns_autosave = slot is Slot.AUTO
    screen.say("slot.loaded", name)
    show_status(game.view)


def command_slots(game: Game, _words: list[str]) -> None:
    screen = game.screen
    for slot in SLOTS:
        reading = game.storage.read_slot(slot)
        if reading.ok:
            description = _summary_of(screen, reading.content)
        elif reading.result is not ReadResult.MISSING:
            description = describe_read(screen, reading.result)
        elif slot in (Slot.AUTO, Slot.BACKUP):
            continue
        else:
            description = screen.translate("slot.empty")
        screen.print_line(f"{_slot_name(screen, slot)}: {description}")
