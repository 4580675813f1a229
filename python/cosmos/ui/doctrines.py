"""Doctrines as the player sees them: reading one, the tactics, and the moves of a battle."""

from collections.abc import Sequence

from cosmos.core.unicode import as_text, looks_like_utf16, printable, quoted
from cosmos.core.words import MAX_LINE_BYTES
from cosmos.rules.combat import Battle, Move
from cosmos.rules.compiler import DoctrineError, compile_doctrine
from cosmos.rules.doctrine import Doctrine
from cosmos.rules.tables_generated import (
    DAMAGE_TYPE_TABLE,
    FOILED_PERCENT,
    MISTAKE_IDS,
    OVERRUN_IDS,
    PLAIN_ROLL,
    SPECIAL_IDS,
    TACTIC_IDS,
    TACTIC_TABLE,
    Special,
)
from cosmos.rules.tactics import NO_TACTIC, is_foiled
from cosmos.save.document import normalise_save
from cosmos.save.slots import Reading, Slot
from cosmos.ui.game import Game
from cosmos.ui.names import View
from cosmos.ui.saving import describe_read
from cosmos.ui.screen import Screen, listed, slashed
from cosmos.ui.table import print_table


def _describe_mistake(screen: Screen, error: DoctrineError) -> str:
    text, line, column = error.token
    reason = screen.translate(f"mistake.{MISTAKE_IDS[error.mistake]}", quoted(text))
    return f":{line}:{column}: {reason}"


def compile_file(screen: Screen, path: str, reading: Reading) -> Doctrine | str:
    """The doctrine in a file, or else the line that refuses it."""
    name = printable(path, MAX_LINE_BYTES)
    if not reading.ok:
        return f"{name}: {describe_read(screen, reading.result)}"
    if looks_like_utf16(reading.content):
        return f"{name}: {screen.translate('fault.utf16')}"
    lines = normalise_save(reading.content)
    for number, line in enumerate(lines, start=1):
        if as_text(line) is None:
            return f"{name}: {screen.translate('fault.encoding', number)}"
    try:
        return compile_doctrine(b"\n".join(lines).decode())
    except DoctrineError as error:
        return name + _describe_mistake(screen, error)


def _describe_roll(count: int, faces: int, bonus: int) -> str:
    return f"{count}d{faces}+{bonus}" if bonus else f"{count}d{faces}"


def _show_tactics(screen: Screen) -> None:
    rows = [
        (
            index,
            tactic.id,
            _describe_roll(*tactic.roll),
            slashed(DAMAGE_TYPE_TABLE[tactic.damage_type].percents),
            tactic.speed,
            TACTIC_IDS[tactic.foils],
            screen.translate(f"special.{SPECIAL_IDS[tactic.special]}", tactic.chance),
        )
        for index, tactic in enumerate(TACTIC_TABLE)
    ]
    print_table(screen, "doctrine.columns", "rlllrll", rows)
    screen.say("doctrine.legend", PLAIN_ROLL, FOILED_PERCENT)


def show_doctrine(view: View) -> None:
    screen, world = view
    _show_tactics(screen)
    if world.doctrine is None:
        screen.say("doctrine.none")
    else:
        screen.print_prose(screen.translate("doctrine.current", world.doctrine.source), indent=2)


def command_doctrine(game: Game, words: list[str]) -> None:
    screen, path = game.screen, words[0]
    if path == "off":
        game.world.doctrine = None
        screen.say("doctrine.none")
        return
    compiled = compile_file(screen, path, game.storage.read_slot(Slot.NAMED, path))
    if isinstance(compiled, str):
        screen.print_line(compiled)
        screen.say("doctrine.unchanged")
    else:
        game.world.doctrine = compiled
        screen.say("doctrine.set")


def _describe_outcome(screen: Screen, move: Move, answer: Move) -> str:
    if not move.roll:
        return screen.translate("moves.stunned" if move.tactic == NO_TACTIC else "moves.too_late")
    notes = ["moves.foiled"] if is_foiled(move, answer) else []
    if move.special:
        stuns = TACTIC_TABLE[move.tactic].special == Special.STUN
        notes.append("moves.stuns" if stuns else "moves.knocks_out")
    return listed(map(screen.translate, notes))


def _show_overruns(screen: Screen, battle: Battle, side_names: Sequence[str]) -> None:
    for number, (_, moves) in battle.numbered_exchanges():
        for name, move in zip(side_names, moves, strict=True):
            if move.overrun:
                reason = screen.translate(f"overrun.{OVERRUN_IDS[move.overrun]}")
                screen.say("moves.overrun", number, name, reason, TACTIC_IDS[0])


def show_moves(screen: Screen, battle: Battle, side_names: Sequence[str]) -> None:
    rows = [
        (
            number if side == opener else "",
            side_names[side],
            "-" if moves[side].tactic == NO_TACTIC else TACTIC_IDS[moves[side].tactic],
            moves[side].roll or "-",
            _describe_outcome(screen, moves[side], moves[1 - side]),
        )
        for number, (opener, moves) in battle.numbered_exchanges()
        for side in (opener, 1 - opener)
    ]
    print_table(screen, "moves.columns", "rllrl", rows)
    _show_overruns(screen, battle, side_names)
