"""Finds the calls in a port's source files, and the functions that each may reach.

No compiler is asked, so a method's receiver is known only if the file declares its type. A call
that could reach several functions keeps them all, and its link lets the reader choose.
"""

import importlib
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

import tree_sitter
from tree_sitter import Node

from conform_cosmos.sources import ROOMS, Function, Language, fold

# The kinds of node and the names of their fields, in the five grammars together.
_CLASSES = {
    "class_declaration",
    "class_definition",
    "enum_declaration",
    "interface_declaration",
    "record_declaration",
    "struct_declaration",
}
_CALLS = {"call", "call_expression", "invocation_expression", "method_invocation"}
_CREATIONS = {"new_expression", "object_creation_expression"}
_ARGUMENT_LISTS = {"argument", "argument_list", "arguments"}
_NAMES = {"identifier", "private_property_identifier", "property_identifier", "type_identifier"}
_GENERICS = {"generic_name", "generic_type"}
_MEMBER_FIELDS = ("attribute", "property", "field", "name")
_RECEIVER_FIELDS = ("object", "expression", "argument")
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


@dataclass(frozen=True)
class _Mention:
    """A name that is called or, if not `is_called`, handed to another function."""

    name: Node
    receiver: str | None
    is_called: bool = True


@dataclass(frozen=True)
class _File:
    source: bytes
    nodes: list[Node]

    @cached_property
    def text(self) -> str:
        return self.source.decode()

    @cached_property
    def words(self) -> set[str]:
        return set(re.findall(r"\w+", self.text))

    @cached_property
    def imported(self) -> set[str]:
        lines = [_text(node) for node in self.nodes if node.type.startswith(("import", "using_d"))]
        return set(re.findall(r"\w+", " ".join(lines)))

    @cached_property
    def classes(self) -> list[tuple[str, range]]:
        return [
            (_text(name), range(node.start_point.row + 1, node.end_point.row + 2))
            for node in self.nodes
            if node.type in _CLASSES and (name := node.child_by_field_name("name"))
        ]


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _descendants(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.named_children)


def _field(node: Node, names: tuple[str, ...]) -> Node | None:
    return next(filter(None, map(node.child_by_field_name, names)), None)


def _named_by(node: Node | None) -> Iterator[_Mention]:
    """The name at the end of `name` or `receiver.name`, if the expression has that form."""
    if node is None:
        return
    receiver = _field(node, _RECEIVER_FIELDS)
    name = _field(node, _MEMBER_FIELDS) or node
    if name.type in _GENERICS:
        name = name.named_children[0]
    if node.type == "member_binding_expression":
        yield _Mention(name, "?")
    elif name.type in _NAMES:
        yield _Mention(name, _text(receiver) if receiver else None)


def _mentions(node: Node) -> Iterator[_Mention]:
    if node.type in _CALLS:
        callee = node.child_by_field_name("function") or node
        if callee.type == "conditional_access_expression":
            callee = callee.named_children[-1]
        yield from _named_by(callee)
    elif node.type in _CREATIONS:
        yield from _named_by(_field(node, ("constructor", "type")))
    elif node.type == "method_reference" and len(node.named_children) == 2:
        yield _Mention(node.named_children[1], _text(node.named_children[0]))
    elif node.type in _ARGUMENT_LISTS:
        for argument in node.named_children:
            if argument.type == "identifier":
                yield _Mention(argument, None, is_called=False)


class CallFinder:
    """Knows the calls of one port."""

    def __init__(self, root: Path, language: Language, functions: list[Function]) -> None:
        self._port = language.port
        grammar = tree_sitter.Language(importlib.import_module(language.grammar).language())
        parser = tree_sitter.Parser(grammar)
        self._files: dict[PurePosixPath, _File] = {}
        for path in dict.fromkeys(function.path for function in functions):
            source = (root / path).read_text(encoding="utf-8").encode()
            self._files[path] = _File(source, list(_descendants(parser.parse(source).root_node)))
        self._owners = {function: self._class_around(function) for function in functions}
        self._by_name: dict[str, list[Function]] = defaultdict(list)
        for function, owner in self._owners.items():
            is_constructor = owner and function.name in _CONSTRUCTORS
            self._by_name[owner if is_constructor else function.name].append(function)
        self._mentioned = {
            path: [mention for node in file.nodes for mention in _mentions(node)]
            for path, file in self._files.items()
        }

    def calls_in(self, caller: Function) -> list[Call]:
        source, calls = self._files[caller.path].source, []
        for mention in self._mentioned[caller.path]:
            line = mention.name.start_point.row + 1
            if caller.first_line <= line <= caller.last_line and (
                targets := self._targets(caller, mention)
            ):
                start = mention.name.start_byte
                rest = source[start : start + 1000].partition(b"\n")[0].decode(errors="replace")
                calls.append(Call(line, len(rest), _text(mention.name), tuple(targets)))
        return calls

    def _class_around(self, function: Function) -> str:
        classes = self._files[function.path].classes
        around = [name for name, lines in classes if function.last_line in lines]
        return around[-1] if around else ""

    def _targets(self, caller: Function, mention: _Mention) -> list[Function]:
        name = _text(mention.name)
        reachable = ROOMS[: ROOMS.index(caller.room) + 1]  # a layer never calls one above it
        named = [each for each in self._by_name.get(name, []) if each.room in reachable]
        nearby = [each for each in named if each.path == caller.path]
        if not named:
            return []
        if not mention.is_called:
            # Any other use of the name in the caller would be the making of a variable.
            is_variable = re.search(rf"\b{name}\b\s*[=:;.\[]|[\w*>] ?\b{name}[,)]", caller.code)
            return [] if is_variable else [each for each in nearby if self._is_plain(each)]
        if mention.receiver is None:
            return [each for each in nearby if self._is_plain(each)] or self._from_afar(
                caller, [each for each in named if self._is_plain(each)], name
            )
        if mention.receiver in _OWN_RECEIVERS:
            return [each for each in nearby if self._owners[each]] or named
        return self._members(caller, named, mention.receiver)

    def _is_plain(self, function: Function) -> bool:
        """Whether it can be called without a receiver."""
        is_free = not self._owners[function] or function.name in _CONSTRUCTORS
        return is_free or self._port in _CLASS_BASED

    def _from_afar(self, caller: Function, named: list[Function], name: str) -> list[Function]:
        file = self._files[caller.path]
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

    def _members(self, caller: Function, named: list[Function], receiver: str) -> list[Function]:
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
        methods = [
            each for each in named if self._owners[each] and each.key not in _STANDARD_METHODS
        ]
        return [each for each in methods if self._owners[each] in file.words] or methods

    def _holder(self, function: Function) -> str:
        return fold(self._owners[function] or function.path.stem)

    @cached_property
    def _holders(self) -> set[str]:
        return {fold(name) for file in self._files.values() for name, _ in file.classes}
