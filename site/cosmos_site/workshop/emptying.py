"""Replacing a function's body with one that only says that it is not written yet."""

import re
from typing import TYPE_CHECKING

from conform.errors import ConformError
from conform.sources.functions import Function, definitions
from conform.sources.grammars import known_grammars
from conform_cosmos.sources import LANGUAGES

if TYPE_CHECKING:
    from tree_sitter import Node

# Each body compiles whatever the function returns, and stops the program where it is called.
_BODIES = {
    "c": '{{\n    /* {todo} */\n    assert(!"{complaint}");\n}}',
    "java": '{{\n    // {todo}\n    throw new UnsupportedOperationException("{complaint}");\n}}',
    "csharp": '{{\n    // {todo}\n    throw new NotImplementedException("{complaint}");\n}}',
    "python": '# {todo}\n    raise NotImplementedError("{complaint}")',
    "js": "{{\n  // {todo}\n  throw new Error('{complaint}');\n}}",
}
_TODO = "Your code goes here, in place of the next line."
_ASSERT_HEADER = "#include <assert.h>\n"


def emptied(function: Function, source: bytes) -> str:
    """The whole file, in which `function` keeps only its signature and its documentation."""
    node = _definition(function, source)
    indent = " " * _indent_of(node, source)
    body = _BODIES[function.port].format(
        todo=_TODO, complaint=f"{function.name} is not written yet"
    )
    start, lead = _start_of_body(function, node, source)
    stub = (lead + body).replace("\n", f"\n{indent}")
    text = source[:start].decode() + stub + source[node.end_byte :].decode()
    if function.port == "c" and _ASSERT_HEADER not in text:
        return re.sub(r"#include .*\n", rf"\g<0>\n{_ASSERT_HEADER}", text, count=1)
    return text


def _definition(function: Function, source: bytes) -> "Node":
    grammar = known_grammars()[LANGUAGES[function.port].lexer]
    node = next(node for name, node in definitions(grammar, source) if name == function.name)
    return node.child_by_field_name("declaration") or node.child_by_field_name("definition") or node


def _indent_of(node: "Node", source: bytes) -> int:
    line = source.split(b"\n")[node.start_point[0]]
    return len(line) - len(line.lstrip())


def _start_of_body(function: Function, node: "Node", source: bytes) -> tuple[int, str]:
    """Where the new body starts, and what must come before it."""
    body = node.child_by_field_name("body")
    if body is None:
        raise ConformError(f"{function.path}: {function.name} has no body that could be emptied")
    if function.port == "python":
        first = body.named_children[0]
        is_documented = first.type == "expression_statement" and first.children[0].type == "string"
        colon = next(child for child in node.children if child.type == ":")
        return (first if is_documented else colon).end_byte, "\n    "
    # In C# the brace has a line of its own, also where the body was `=> expression;`.
    return len(source[: body.start_byte].rstrip()), "\n" if function.port == "csharp" else " "
