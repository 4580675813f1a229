"""Turns source text into coloured HTML, with the help of Pygments."""

from collections.abc import Iterator, Mapping
from functools import cache

from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import STANDARD_TYPES, Name, Punctuation, Text, _TokenType

THEME = "github-dark"
_ARROW = "->"
_UNCOLOURED = (Name, Punctuation, Text, Text.Whitespace)

# By the line, from 0, and the characters from there to the line's end: a name and its address.
Links = Mapping[tuple[int, int], tuple[str, str]]


@cache
def _lexer(name: str) -> Lexer:
    return get_lexer_by_name(name)


def highlighted(text: str, lexer: str) -> Markup:
    return Markup(highlight(text, _lexer(lexer), HtmlFormatter(nowrap=True)))


def theme_css() -> str:
    formatter = HtmlFormatter(style=THEME)
    rules = formatter.get_token_style_defs(".listing")  # type: ignore[no-untyped-call]
    return "".join(f"{rule}\n" for rule in rules)


def linked_lines(text: str, lexer: str, links: Links) -> Markup:
    """Each line is an element that knows its indentation, so that it can wrap beneath itself."""
    html = []
    for number, pieces in enumerate(_pieces_by_line(text, lexer)):
        line = "".join(piece for _, piece in pieces)
        starts = {len(line) - back: link for (at, back), link in links.items() if at == number}
        indent = len(line) - len(line.lstrip(" "))
        html.append(f'<span class="line" style="--indent:{indent}">')
        column = 0
        for kind, piece in _with_whole_arrows(pieces):
            if piece == _ARROW:
                html.append(f'<wbr><span class="arrow">{_coloured(kind, escape(piece))}</span>')
            else:
                html.append(_coloured(kind, _with_links(piece, column, starts)))
            column += len(piece)
        html.append("\n</span>")
    return Markup("".join(html))


def _pieces_by_line(text: str, lexer: str) -> Iterator[list[tuple[_TokenType, str]]]:
    pieces: list[tuple[_TokenType, str]] = []
    for _, kind, token in _lexer(lexer).get_tokens_unprocessed(text):
        *ended, rest = token.split("\n")
        for piece in ended:
            yield [*pieces, (kind, piece)]
            pieces = []
        pieces.append((kind, rest))


def _with_whole_arrows(pieces: list[tuple[_TokenType, str]]) -> list[tuple[_TokenType, str]]:
    """Pygments cuts an arrow in two, and a browser would break the line after its hyphen."""
    joined: list[tuple[_TokenType, str]] = []
    for kind, piece in pieces:
        if joined and joined[-1][1] + piece == _ARROW:
            joined[-1] = (kind, _ARROW)
        else:
            joined.append((kind, piece))
    return joined


def _with_links(piece: str, column: int, starts: Mapping[int, tuple[str, str]]) -> str:
    """Pygments may take `Class.method` for one token, so a link can start inside a piece."""
    for start, (name, href) in sorted(starts.items()):
        if column <= start < column + len(piece):
            before, end = piece[: start - column], start - column + len(name)
            link = f'<a href="{escape(href)}">{escape(piece[len(before) : end])}</a>'
            return str(escape(before)) + link + _with_links(piece[end:], column + end, starts)
    return str(escape(piece))


def _coloured(kind: _TokenType, html: str) -> str:
    if kind in _UNCOLOURED or not html:
        return html
    while kind not in STANDARD_TYPES and kind.parent is not None:
        kind = kind.parent
    return f'<span class="{STANDARD_TYPES[kind]}">{html}</span>'
