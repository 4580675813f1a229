"""Finds the calls in a port's source files, and the functions that each may reach.

No compiler is asked, so a method's receiver is known only if the file declares its type. A call
that could reach several functions keeps them all, and its link lets the reader choose.
"""

import importlib
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import tree_sitter

from conform_cosmos.sources import ROOMS, Function, Language, fold
from cosmos_site.syntax import Mention, SourceFile, Use

_CONSTRUCTORS = ("__init__", "constructor")
_OWN_RECEIVERS = ("self", "cls", "this")

# On a receiver of unknown type, these are far more often the standard library's than the port's.
_STANDARD_METHODS = {
    *("add", "append", "clear", "close", "contains", "count", "dispose", "equals", "filter"),
    *("find", "first", "get", "has", "isempty", "join", "length", "map", "max", "min", "next"),
    *("pop", "push", "put", "read", "remove", "set", "size", "sum", "take", "toarray", "tolist"),
    *("tostring", "write"),
}

# These grammars have no imports of single functions, but their files name the classes they use.
_CLASS_BASED = ("java", "csharp")
_DECLARATIONS = {
    "java": r"\b([A-Z]\w*)(?:<[^;=()]*>)?\s+{name}\s*[=;,:)]",
    "csharp": r"\b([A-Z]\w*|string)(?:<[^;=()]*>)?\??\s+{name}\s*(?:[=;,){{]|in\b)",
    "python": r"\b{name}: \"?(\w+)",
    "js": r"\b{name} = new (\w+)",
}


@dataclass(frozen=True)
class Call:
    """`from_end` counts characters back from the line's end, which dedenting leaves alone."""

    line: int
    from_end: int
    name: str
    targets: tuple[Function, ...]


class CallFinder:
    """Knows the calls of one port."""

    def __init__(self, root: Path, language: Language, functions: list[Function]) -> None:
        self._port = language.port
        grammar = tree_sitter.Language(importlib.import_module(language.grammar).language())
        parser = tree_sitter.Parser(grammar)
        self._files = {
            path: SourceFile(parser, (root / path).read_text(encoding="utf-8"))
            for path in dict.fromkeys(function.path for function in functions)
        }
        self._owners = {function: self._class_around(function) for function in functions}
        self._by_name: dict[str, list[Function]] = defaultdict(list)
        for function, owner in self._owners.items():
            is_constructor = owner and function.name in _CONSTRUCTORS
            self._by_name[owner if is_constructor else function.name].append(function)

    def calls_in(self, caller: Function) -> list[Call]:
        file = self._files[caller.path]
        calls: dict[int, Call] = {}
        for mention in file.mentions:
            line, start = mention.node.start_point.row + 1, mention.node.start_byte
            if not caller.first_line <= line <= caller.last_line or start in calls:
                continue
            if targets := self._targets(caller, mention):
                rest = file.source[start:].partition(b"\n")[0].decode()
                calls[start] = Call(line, len(rest), mention.name, tuple(targets))
        return [calls[start] for start in sorted(calls)]

    def tables_of(self, caller: Function) -> list[Function]:
        """The tables of functions through which it calls. Each is given the form of a function."""
        file = self._files[caller.path]
        tables = []
        for name, lines in file.tables:
            if re.search(rf"\b{name}\b", caller.code) and caller.last_line not in lines:
                code = "".join(
                    f"{line}\n" for line in file.text.split("\n")[lines[0] - 1 : lines[-1]]
                )
                tables.append(
                    Function(self._port, name, caller.path, lines[0], lines[-1], "", code)
                )
        return [table for table in tables if self.calls_in(table)]

    def _class_around(self, function: Function) -> str:
        classes = self._files[function.path].classes
        around = [name for name, lines in classes if function.last_line in lines]
        return around[-1] if around else ""

    def _targets(self, caller: Function, mention: Mention) -> list[Function]:
        reachable = ROOMS[: ROOMS.index(caller.room) + 1]  # a layer never calls one above it
        named = [each for each in self._by_name.get(mention.name, []) if each.room in reachable]
        if mention.use is not Use.CALLED and mention.receiver is not None:
            is_of_class = mention.receiver in _OWN_RECEIVERS or mention.receiver[0].isupper()
            if mention.use is Use.READ or not is_of_class:
                named = [each for each in named if _is_property(each)]
        if not named or (mention.use is Use.HANDED_ON and _is_variable(mention, caller)):
            return []
        nearby = [each for each in named if each.path == caller.path]
        if mention.receiver is None:
            return [each for each in nearby if self._is_plain(each)] or self._from_afar(
                caller, [each for each in named if self._is_plain(each)], mention
            )
        if mention.receiver in _OWN_RECEIVERS:
            return [each for each in nearby if self._owners[each]]
        return self._members(caller, named, mention.receiver, may_guess=mention.use is Use.CALLED)

    def _is_plain(self, function: Function) -> bool:
        """Whether it can be called without a receiver."""
        is_free = not self._owners[function] or function.name in _CONSTRUCTORS
        return is_free or self._port in _CLASS_BASED

    def _from_afar(
        self, caller: Function, named: list[Function], mention: Mention
    ) -> list[Function]:
        file, name = self._files[caller.path], mention.name
        if mention.use is not Use.CALLED and name not in file.imported:
            return []
        if self._port == "c":
            return [
                each
                for each in named
                if each.path.suffix == ".h" or not each.code.startswith("static ")
            ]
        if self._port not in _CLASS_BASED and name not in file.imported:
            return []
        known = file.imported | {name}
        return [each for each in named if {each.path.stem, self._owners[each]} & known] or named

    def _members(
        self, caller: Function, named: list[Function], receiver: str, may_guess: bool
    ) -> list[Function]:
        if self._port == "c":
            return []  # a pointer in a struct, which is set while the program runs
        file = self._files[caller.path]
        last = re.split(r"[.#]", receiver)[-1]
        if last.isidentifier():
            pattern = _DECLARATIONS[self._port].format(name=last)
            declared = re.findall(pattern, caller.code) or re.findall(pattern, file.text)
            kinds = {fold(kind) for kind in declared or [last]}
            if exact := [each for each in named if self._holder(each) in kinds]:
                return exact
            is_class = receiver == last and last[0].isupper() and not last.isupper()
            if (declared or is_class) and not kinds & self._holders:
                return []  # a type of the standard library
        if not may_guess:
            return []
        methods = [
            each for each in named if self._owners[each] and each.key not in _STANDARD_METHODS
        ]
        return [each for each in methods if self._owners[each] in file.words] or methods

    def _holder(self, function: Function) -> str:
        return fold(self._owners[function] or function.path.stem)

    @cached_property
    def _holders(self) -> set[str]:
        return {fold(name) for file in self._files.values() for name, _ in file.classes}


def _is_variable(mention: Mention, caller: Function) -> bool:
    """Whether a bare name that is handed on is a variable's, and not a function's."""
    name = mention.name
    pattern = rf"(?<![.\w]){name}\b\s*(?:[:;.\[]|=(?![=>]))|[\w*>] ?\b{name}[,)]|for {name}\b"
    # Java hands a method on only as `Class::name`.
    is_declared = caller.port == "java" or re.search(pattern, caller.code) is not None
    return mention.receiver is None and is_declared


def _is_property(function: Function) -> bool:
    if function.port == "csharp":
        return not re.search(rf"\b{function.name}(?:<.*>)?\(", function.code.partition("=>")[0])
    return re.match(r"@\w*property|get ", function.code) is not None
