"""Columns as wide as their widest cell."""

from collections.abc import Iterable, Sequence

from cosmos.core.unicode import width_of
from cosmos.ui.screen import BOLD, Screen, pad_left, pad_right

Row = Sequence[object]

_PADDING = {"l": pad_right, "r": pad_left}


def column_titles(screen: Screen, key: str) -> list[str]:
    return screen.translate(key).split("|")


def fixed_row(cells: Row, alignments: str, widths: Sequence[int], gap: str = "") -> str:
    """`alignments` has an `l` or an `r` for each column."""
    columns = zip(cells, alignments, widths, strict=True)
    return gap.join(_PADDING[side](str(cell), width) for cell, side, width in columns)


def print_table(screen: Screen, titles: str | None, alignments: str, rows: Iterable[Row]) -> None:
    table = [[str(cell) for cell in row] for row in rows]
    if titles is not None:
        table.insert(0, [screen.paint(title, BOLD) for title in column_titles(screen, titles)])
    widths = [max(map(width_of, column)) for column in zip(*table, strict=True)]
    for row in table:
        screen.print_line(fixed_row(row, alignments, widths, gap="  "))
