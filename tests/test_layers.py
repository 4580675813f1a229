"""In every port, dependencies point one way: cli, ui, save, rules, core. None forms a circle."""

import graphlib
import re

import pytest

from launchers import CHECKOUT, selected_ports

LAYERS = ["core", "rules", "save", "ui", "cli"]
FOLDERS = {
    "c": "c",
    "java": "java/src/cosmos",
    "csharp": "csharp",
    "python": "python/cosmos",
    "js": "js",
}
SUFFIXES = {".c", ".h", ".java", ".cs", ".py", ".js"}
COMMENT_OR_STRING = re.compile(
    r"""/\*.*?\*/|//[^\n]*|'(?:\\.|[^'\\\n])'|"(?:\\.|[^"\\\n])*\"""", re.DOTALL
)
TOP_TYPE = re.compile(
    r"^(?:[a-z]+ )*(?:class|record|enum|interface|struct) ([A-Z]\w*)", re.MULTILINE
)


def read_units(folder):
    """The text of each file by (layer, name). A header and its .c file are one unit."""
    units = {}
    for path in sorted(folder.glob("*/*")):
        layer, name = path.parent.name.lower(), path.stem.lower().replace("_", "")
        if layer in LAYERS and path.suffix in SUFFIXES:
            units[layer, name] = units.get((layer, name), "") + path.read_text(encoding="utf-8")
    return units


def imports(units, port, unit):
    text = units[unit]
    if port == "c":
        found = re.findall(r'#include "(\w+)/(\w+)\.h"', text)
    elif port == "js":
        found = re.findall(r"""(?:from |import\()['"]\.(?:\./(\w+))?/(\w+)\.js""", text)
    else:
        found = re.findall(r"(?:from|import) (?:cosmos\.|\.\.|\.)(?:(\w+)\.)?(\w+)", text)
        for layer, names in re.findall(r"from (?:cosmos\.|\.\.)(\w+) import ([\w, ]+)", text):
            found += [(layer, name.strip()) for name in names.split(",")]
    return {(layer or unit[0], name.replace("_", "")) for layer, name in found} & units.keys()


def mentions(units, unit):
    """Java and C# need no import within a package, so a type's name is the dependency."""
    code = COMMENT_OR_STRING.sub("", units[unit])
    packages = {name.lower() for name in re.findall(r"\b[Cc]osmos\.(\w+)", code)}
    names = set(re.findall(r"(?<![.\w])[A-Z]\w*(?=[.(<\[?]| [a-zA-Z_])", code))
    names |= set(re.findall(r"[Cc]osmos\.\w+\.([A-Z]\w*)", code))
    return {
        other
        for other, text in units.items()
        if other[0] in packages and names & set(TOP_TYPE.findall(text))
    }


def dependencies(folder, port):
    units = read_units(folder)
    by_name = port in ("java", "csharp")
    return {
        unit: (mentions(units, unit) if by_name else imports(units, port, unit)) - {unit}
        for unit in units
    }


def upward(graph):
    return [
        f"{'/'.join(unit)} uses {'/'.join(used)}"
        for unit in graph
        for used in sorted(graph[unit])
        if LAYERS.index(used[0]) > LAYERS.index(unit[0])
    ]


def circle(graph):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return ["/".join(unit) for unit in reversed(error.args[1])]
    return []


@pytest.mark.parametrize("name", [port for port in selected_ports() if port in FOLDERS])
def test_dependencies_point_one_way(name):
    graph = dependencies(CHECKOUT / FOLDERS[name], name)
    assert ("rules", "movement") in graph["rules", "turn"]
    assert upward(graph) == []
    assert circle(graph) == []


@pytest.mark.parametrize(
    ("port", "suffix", "world", "game"),
    [
        ("c", "c", '#include "ui/game.h"', '#include "rules/world.h"'),
        (
            "js",
            "js",
            "import { a } from '../ui/game.js';",
            "import '';\nimport('../rules/world.js')",
        ),
        ("python", "py", "    from cosmos.ui import game", "from ..rules.world import World"),
        (
            "java",
            "java",
            "import cosmos.ui.Game;\nclass World {}",
            "import cosmos.rules.*;\nclass Game { World w; }",
        ),
        (
            "csharp",
            "cs",
            "using Cosmos.Ui;\nclass World { Game g; }",
            "using Cosmos.Rules;\nclass Game { World w; }",
        ),
    ],
)
def test_lapses_are_noticed(tmp_path, port, suffix, world, game):
    for name, text in {"rules/world": world, "ui/game": game}.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / f"{name}.{suffix}").write_text(text)
    graph = dependencies(tmp_path, port)
    assert upward(graph) == ["rules/world uses ui/game"]
    assert set(circle(graph)) == {"rules/world", "ui/game"}
