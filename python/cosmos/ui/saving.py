"""Starting, saving and loading, as the player sees them."""

from cosmos.rules.setup import Setup, create_world
from cosmos.rules.tables_generated import Command, Rejection
from cosmos.save.document import SaveError
from cosmos.save.journal import Journal
from cosmos.save.reader import read_save
from cosmos.save.slots import NUMBERED_SLOTS, Slot, back_up_autosave
from cosmos.save.writer import write_save
from cosmos.ui.arguments import Arguments, reject
from cosmos.ui.empires import show_difficulty
from cosmos.ui.game import Game
from cosmos.ui.handlers import handles
from cosmos.ui.slots import (
    BadFileError,
    describe_fault,
    describe_read,
    mention_unfinished_game,
    slot_name,
)
from cosmos.ui.status import show_status, show_welcome


def start_game(game: Game, setup: Setup) -> None:
    game.enter_world(create_world(setup), Journal())
    show_welcome(game.view)
    mention_unfinished_game(game.screen, game.storage)
    show_status(game.view)


def _load_save(game: Game, content: bytes) -> None:
    try:
        game.enter_world(*read_save(content))
    except SaveError as error:
        key = "slot.too_new" if error.is_too_new else "slot.corrupted"
        raise BadFileError(
            game.screen.translate(key, describe_fault(game.screen, error))
        ) from error
    game.origin = content
    game.forget_orders()


def resume_game(game: Game) -> None:
    """Start from the file of --load, or raise BadFileError."""
    reading = game.storage.read_slot(Slot.NAMED)
    if not reading.ok:
        raise BadFileError(describe_read(game.screen, reading.result))
    _load_save(game, reading.content)
    game.owns_autosave = game.storage.read_slot(Slot.AUTO) == reading
    game.screen.print_heading(game.screen.translate("welcome.title"))
    show_difficulty(game.view)
    show_status(game.view)


def _save_game(game: Game, slot: Slot) -> bool:
    screen, world = game.screen, game.world
    name = screen.translate("empire.terran")
    summary = screen.translate("slot.summary", world.turn, name, len(world.player.planets))
    saved = game.storage.write_slot(slot, write_save(world, game.journal, summary))
    if not saved:
        screen.say("slot.not_saved", slot_name(screen, slot))
    return saved


def autosave(game: Game) -> None:
    if game.owns_autosave or back_up_autosave(game.storage):
        game.owns_autosave = True
        game.answer.autosave_failed = not _save_game(game, Slot.AUTO)
    else:
        game.answer.autosave_failed = True
        game.screen.say("slot.no_backup")


def _numbered_slot(arguments: Arguments) -> Slot:
    return NUMBERED_SLOTS[arguments.number(0, len(NUMBERED_SLOTS) - 1)]


@handles(Command.SAVE)
def _save(game: Game, arguments: Arguments) -> None:
    slot = _numbered_slot(arguments)
    if slot is Slot.AUTO:
        raise reject(game, Rejection.AUTOSAVE_SLOT, "slot.auto_only")
    if _save_game(game, slot):
        game.screen.say("slot.saved", slot_name(game.screen, slot))
    else:
        game.answer.refuse(Rejection.NOT_SAVED)


@handles(Command.LOAD)
def _load(game: Game, arguments: Arguments) -> None:
    screen = game.screen
    slot = Slot.BACKUP if arguments.take("backup") else _numbered_slot(arguments)
    reading = game.storage.read_slot(slot)
    if not reading.ok:
        reason = describe_read(screen, reading.result)
        raise reject(game, Rejection.NOT_LOADED, "slot.not_loaded", slot_name(screen, slot), reason)
    try:
        _load_save(game, reading.content)
    except BadFileError as error:
        game.answer.refuse(Rejection.BAD_SAVE)
        screen.print_line(str(error))
        return
    if slot in (Slot.AUTO, Slot.BACKUP):
        game.owns_autosave = slot is Slot.AUTO
    screen.say("slot.loaded", slot_name(screen, slot))
    show_status(game.view)
