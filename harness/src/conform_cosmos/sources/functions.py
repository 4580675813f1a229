"""The functions of one of a port's files. The reading lives in `conform.sources`."""

from pathlib import Path

from conform.sources import functions
from conform.sources.functions import Function, fold
from conform.sources.grammars import Grammar
from conform_cosmos.sources.languages import Language

__all__ = ["Function", "fold", "read_functions"]


def read_functions(language: Language, root: Path, path: Path) -> list[Function]:
    """Every function and method with a body, in the file's order."""
    title, lexer, suffixes = language.title, language.lexer, language.suffixes
    grammar = Grammar(title, lexer, language.grammar, suffixes, language.query)
    return functions.read_functions(language.port, grammar, root, path)
