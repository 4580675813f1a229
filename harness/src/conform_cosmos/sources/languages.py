"""Where each port keeps its sources, and the grammar that reads them."""

from dataclasses import dataclass

from conform.sources.grammars import known_grammars

ROOMS = ("core", "rules", "save", "ui", "cli")


@dataclass(frozen=True)
class Language:
    port: str
    title: str
    lexer: str
    grammar: str
    folder: str
    suffixes: tuple[str, ...]
    # A tree-sitter query that captures each definition as @function, and its @name.
    query: str


def _language(port: str, lexer: str, folder: str) -> Language:
    grammar = known_grammars()[lexer]
    title, module, suffixes = grammar.title, grammar.module, grammar.suffixes
    return Language(port, title, lexer, module, folder, suffixes, grammar.query)


LANGUAGES = {
    "c": _language("c", "c", "c"),
    "java": _language("java", "java", "java/src/cosmos"),
    "csharp": _language("csharp", "csharp", "csharp"),
    "python": _language("python", "python", "python/cosmos"),
    "js": _language("js", "javascript", "js"),
}
