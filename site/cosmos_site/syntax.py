"""What a source file mentions and declares, read from its syntax tree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from tree_sitter import Node, Parser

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
_KEYED_VALUES = {"keyword_argument", "pair"}
_MEMBERS = {"attribute", "member_access_expression", "member_expression"}
_TABLES = {"dictionary", "object"}
_NAMES = {"identifier", "private_property_identifier", "property_identifier", "type_identifier"}
_GENERICS = {"generic_name", "generic_type"}
_MEMBER_FIELDS = ("attribute", "property", "field", "name")
_RECEIVER_FIELDS = ("object", "expression", "argument")


class Use(Enum):
    CALLED = auto()
    HANDED_ON = auto()  # as an argument, or as a value in a table
    READ = auto()  # which calls it, if it is a property


@dataclass(frozen=True)
class Mention:
    node: Node
    receiver: str | None
    use: Use

    @property
    def name(self) -> str:
        return _text(self.node)


class SourceFile:
    def __init__(self, parser: Parser, text: str) -> None:
        self.text, self.source = text, text.encode()
        self._root = parser.parse(self.source).root_node
        self._nodes = list(_descendants(self._root))

    @cached_property
    def words(self) -> set[str]:
        return set(re.findall(r"\w+", self.text))

    @cached_property
    def imported(self) -> set[str]:
        lines = [_text(node) for node in self._nodes if node.type.startswith(("import", "using_d"))]
        return set(re.findall(r"\w+", " ".join(lines)))

    @cached_property
    def classes(self) -> list[tuple[str, range]]:
        """Each one's name and its lines, from 1. An inner class comes after the one around it."""
        return [
            (_text(name), _lines(node))
            for node in self._nodes
            if node.type in _CLASSES and (name := node.child_by_field_name("name"))
        ]

    @cached_property
    def tables(self) -> list[tuple[str, range]]:
        """The names and the lines of the dictionaries and objects at the top of the file."""
        return [
            (_text(name), _lines(statement))
            for statement in self._root.named_children
            for node in statement.named_children
            if (value := _field(node, ("right", "value"))) and value.type in _TABLES
            if (name := _field(node, ("left", "name")))
        ]

    @cached_property
    def mentions(self) -> list[Mention]:
        return [mention for node in self._nodes for mention in _mentions(node)]


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _lines(node: Node) -> range:
    return range(node.start_point.row + 1, node.end_point.row + 2)


def _descendants(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.named_children)


def _field(node: Node, names: tuple[str, ...]) -> Node | None:
    return next(filter(None, map(node.child_by_field_name, names)), None)


def _named_by(node: Node | None, use: Use) -> Iterator[Mention]:
    """The name at the end of `name` or `receiver.name`, if the expression has that form."""
    if node is None:
        return
    receiver = _field(node, _RECEIVER_FIELDS)
    name = _field(node, _MEMBER_FIELDS) or node
    if name.type in _GENERICS:
        name = name.named_children[0]
    if node.type == "member_binding_expression":
        yield Mention(name, "?", use)
    elif name.type in _NAMES:
        yield Mention(name, _text(receiver) if receiver else None, use)


def _handed_on(values: list[Node]) -> Iterator[Mention]:
    for value in values:
        if value.type == "identifier" or value.type in _MEMBERS:
            yield from _named_by(value, Use.HANDED_ON)


def _mentions(node: Node) -> Iterator[Mention]:
    if node.type in _CALLS:
        callee = node.child_by_field_name("function") or node
        if callee.type == "conditional_access_expression":
            callee = callee.named_children[-1]
        yield from _named_by(callee, Use.CALLED)
    elif node.type in _CREATIONS:
        yield from _named_by(_field(node, ("constructor", "type")), Use.CALLED)
    elif node.type == "method_reference" and len(node.named_children) == 2:
        yield Mention(node.named_children[1], _text(node.named_children[0]), Use.CALLED)
    elif node.type in _ARGUMENT_LISTS:
        yield from _handed_on(node.named_children)
    elif node.type in _KEYED_VALUES:
        yield from _handed_on(node.children_by_field_name("value"))
    elif node.type in _MEMBERS:
        yield from _named_by(node, Use.READ)
