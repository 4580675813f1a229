"""The language of a source file, and the tree-sitter grammar that reads it."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

# The modules of Pygments for data and prose, which `sources` may list beside the code.
_NOT_PROGRAMS = (".configs", ".css", ".data", ".html", ".make", ".markup", ".special")
# Pygments takes these for Prolog and Promela.
_PERL = (".pl", ".pm")


@dataclass(frozen=True)
class Grammar:
    """`lexer` is a name in Pygments, and `module` is the Python package of the grammar.

    `query` captures each definition as @function, and its @name. If it is empty, the package's
    own query for tags serves.
    """

    title: str
    lexer: str
    module: str
    suffixes: tuple[str, ...]
    query: str = ""


@cache
def known_grammars() -> dict[str, Grammar]:
    """Those that have a query of ours, by lexer."""
    rows = tomllib.loads(Path(__file__).with_name("grammars.toml").read_text(encoding="utf-8"))
    return {
        lexer: Grammar(row["title"], lexer, row["module"], tuple(row["suffixes"]), row["query"])
        for lexer, row in rows.items()
    }


@cache
def grammar_for(suffix: str) -> Grammar | None:
    """`None` if files with that suffix hold no programming language."""
    if own := next((each for each in known_grammars().values() if suffix in each.suffixes), None):
        return own
    if suffix in _PERL:
        return Grammar("Perl", "perl", "tree_sitter_perl", _PERL)
    from pygments.lexers import find_lexer_class_for_filename

    lexer = find_lexer_class_for_filename(f"file{suffix}")
    if lexer is None or not lexer.aliases or lexer.__module__.endswith(_NOT_PROGRAMS):
        return None
    return Grammar(lexer.name, lexer.aliases[0], f"tree_sitter_{lexer.aliases[0]}", (suffix,))
