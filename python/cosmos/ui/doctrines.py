"""Doctrines on the screen: why a file is refused, the tactics, and the moves of a battle."""

from collections.abc import Sequence

from cosmos.core.unicode import as_text, clean_lines, looks_like_utf16, printable
from cosmos.rules.combat import Battle, Move
from cosmos.rules.compiler import DoctrineError, compile_doctrine
from cosmos.rules.doctrine import FIRST_TACTIC, Doctrine
from cosmos.rules.edition import Edition
from cosmos.rules.limits_generated import MAX_LINE_BYTES
from cosmos.rules.tables_generated import Special
from cosmos.rules.tactics import is_foiled, special_of
from cosmos.save.slots import Reading
from cosmos.ui.names import View
from cosmos.ui.screen import Screen, listed, quoted, slashed
from cosmos.ui.slots import BadFileError, describe_read
from cosmos.ui.table import Row, print_table


def compile_file(screen: Screen, path: str, reading: Reading) -> Doctrine:
    """Raises BadFileError with a line that starts with the path."""
    name = printable(path, MAX_LINE_BYTES)
    if not reading.ok:
        raise BadFileError(f"{name}: {describe_read(screen, reading.result)}")
    if looks_like_utf16(reading.content):
        raise BadFileError(f"{name}: {screen.translate('fault.utf16')}")
    lines = clean_lines(reading.content)
    for number, line in enumerate(lines, start=1):
        if as_text(line) is None:
            raise BadFileError(f"{name}: {screen.translate('fault.encoding', number)}")
    try:
        return compile_doctrine(b"\n".join(lines).decode())
    except DoctrineError as error:
        token = error.token
        reason = screen.translate(f"mistake.{error.mistake.id}", quoted(token.text))
        raise BadFileError(f"{name}:{token.line}:{token.column}: {reason}") from error


def _show_tactics(screen: Screen, edition: Edition) -> None:
    rows = [
        (
            tactic.value,
            tactic.id,
            row.roll,
            slashed(edition.damage_types[row.damage_type].percents),
            row.speed,
            row.foils.id,
            screen.translate(f"special.{row.special.id if row.special else 'none'}", row.chance),
        )
        for tactic, row in edition.tactics.items()
    ]
    print_table(screen, "doctrine.columns", "rlllrll", rows)
    screen.say("doctrine.legend", edition.plain_roll, edition.foiled_percent)


def show_doctrine(view: View) -> None:
    screen, world = view.screen, view.world
    _show_tactics(screen, world.edition)
    if world.doctrine is None:
        screen.say("doctrine.none")
    else:
        screen.print_prose(screen.translate("doctrine.current", world.doctrine.source), indent=2)


def _move_cells(screen: Screen, edition: Edition, move: Move, answer: Move) -> Row:
    if move.tactic is None:
        return "-", "-", screen.translate("moves.stunned")
    if not move.roll:
        return move.tactic.id, "-", screen.translate("moves.too_late")
    notes = ["moves.foiled"] if is_foiled(edition, move, answer) else []
    if special := special_of(edition, move):
        notes.append("moves.stuns" if special is Special.STUN else "moves.knocks_out")
    return move.tactic.id, move.roll, listed(map(screen.translate, notes))


def show_moves(screen: Screen, edition: Edition, battle: Battle, side_names: Sequence[str]) -> None:
    rounds = list(enumerate(battle.exchanges, start=1))
    rows = [
        (
            number if side == opener else "",
            side_names[side],
            *_move_cells(screen, edition, moves[side], moves[1 - side]),
        )
        for number, (opener, moves) in rounds
        for side in (opener, 1 - opener)
    ]
    print_table(screen, "moves.columns", "rllrl", rows)
    for number, (_, moves) in rounds:
        for name, move in zip(side_names, moves, strict=True):
            if move.overrun:
                reason = screen.translate(f"overrun.{move.overrun.id}")
                screen.say("moves.overrun", number, name, reason, FIRST_TACTIC.id)
