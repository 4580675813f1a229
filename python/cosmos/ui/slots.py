"""What the slots hold, and why a file was refused, in words."""

from cosmos.core.unicode import printable
from cosmos.rules.limits_generated import MAX_DETAIL, MAX_SUMMARY
from cosmos.rules.victory import is_over
from cosmos.save.document import SaveError
from cosmos.save.reader import read_save
from cosmos.save.slots import SLOTS, ReadResult, Slot, Storage, peek_summary
from cosmos.ui.screen import Screen


class BadFileError(Exception):
    """A save or a doctrine that cannot be used. Its text says why, in the screen's language."""


def describe_read(screen: Screen, result: ReadResult) -> str:
    return screen.translate(f"file.{result}")


def describe_fault(screen: Screen, error: SaveError) -> str:
    values = [printable(str(value), MAX_DETAIL) for value in error.values]
    return screen.translate(f"fault.{error.fault}", *values)


def slot_name(screen: Screen, slot: Slot) -> str:
    keys = {Slot.AUTO: "slot.auto", Slot.BACKUP: "slot.backup"}
    return screen.translate(keys.get(slot, "slot.name"), slot)


def _summary_of(screen: Screen, content: bytes) -> str:
    summary = peek_summary(content)
    return (
        screen.translate("slot.no_summary") if summary is None else printable(summary, MAX_SUMMARY)
    )


def mention_unfinished_game(screen: Screen, storage: Storage) -> None:
    reading = storage.read_slot(Slot.AUTO)
    try:
        world, _ = read_save(reading.content)
    except SaveError:
        return
    if not is_over(world):
        screen.print_line()
        screen.say("welcome.unfinished", _summary_of(screen, reading.content))


def show_slots(screen: Screen, storage: Storage) -> None:
    for slot in SLOTS:
        reading = storage.read_slot(slot)
        if reading.ok:
            description = _summary_of(screen, reading.content)
        elif reading.result is not ReadResult.MISSING:
            description = describe_read(screen, reading.result)
        elif slot in (Slot.AUTO, Slot.BACKUP):
            continue
        else:
            description = screen.translate("slot.empty")
        screen.print_line(f"{slot_name(screen, slot)}: {description}")
