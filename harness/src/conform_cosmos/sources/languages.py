"""Where each port keeps its sources, and what a function looks like in its grammar."""

from dataclasses import dataclass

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


_C = """
(function_definition declarator: [
    (function_declarator declarator: (identifier) @name)
    (pointer_declarator declarator: [
        (function_declarator declarator: (identifier) @name)
        (pointer_declarator declarator: (function_declarator declarator: (identifier) @name))])
]) @function
"""
_JAVA = """
(method_declaration name: (_) @name body: (_)) @function
(constructor_declaration name: (_) @name) @function
(compact_constructor_declaration name: (_) @name) @function
"""
_CSHARP = """
(method_declaration name: (_) @name body: (_)) @function
(constructor_declaration name: (_) @name) @function
(local_function_statement name: (_) @name) @function
(property_declaration name: (_) @name value: (arrow_expression_clause)) @function
(property_declaration name: (_) @name
    accessors: (accessor_list (accessor_declaration body: (_)))) @function
"""
_PYTHON = "(function_definition name: (_) @name) @function"
_JAVASCRIPT = """
(function_declaration name: (_) @name) @function
(generator_function_declaration name: (_) @name) @function
(method_definition name: [(property_identifier) (private_property_identifier)] @name) @function
(lexical_declaration (variable_declarator
    name: (identifier) @name value: [(arrow_function) (function_expression)])) @function
"""

LANGUAGES = {
    language.port: language
    for language in (
        Language("c", "C", "c", "tree_sitter_c", "c", (".c", ".h"), _C),
        Language("java", "Java", "java", "tree_sitter_java", "java/src/cosmos", (".java",), _JAVA),
        Language("csharp", "C#", "csharp", "tree_sitter_c_sharp", "csharp", (".cs",), _CSHARP),
        Language(
            "python", "Python", "python", "tree_sitter_python", "python/cosmos", (".py",), _PYTHON
        ),
        Language(
            "js", "JavaScript", "javascript", "tree_sitter_javascript", "js", (".js",), _JAVASCRIPT
        ),
    )
}
