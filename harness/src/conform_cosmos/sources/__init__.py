"""The ports' functions, read from their sources.

    sources = Sources(checkout)
    for function in sources.find("resolveBattles"):    # any spelling
        print(function.port, function.path, function.first_line, function.text)

`sources.functions("c")` gives all of one port's, and `LANGUAGES[port].lexer` names its lexer in
Pygments.
"""

from conform_cosmos.sources.catalogue import Sources
from conform_cosmos.sources.functions import Function, fold
from conform_cosmos.sources.languages import LANGUAGES, ROOMS, Language

__all__ = ["LANGUAGES", "ROOMS", "Function", "Language", "Sources", "fold"]
