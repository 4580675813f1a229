"""Every rule function of the C is in each port: same name, same file, same order."""

import shutil
from itertools import pairwise

import pytest

from conform_cosmos.sources import LANGUAGES, Sources
from launchers import CHECKOUT, selected_ports

# A sixth port is free to arrange its code in its own way.
PORTS = [port for port in selected_ports() if port in LANGUAGES and port != "c"]


def rule_functions(sources):
    return [f for f in sources.functions("c") if f.room == "rules" and f.path.suffix == ".c"]


def lines_of(sources, port):
    return {(f.unit, f.key): f.first_line for f in reversed(sources.functions(port))}


def missing(sources, port):
    lines = lines_of(sources, port)
    return [f"{f.unit}: {f.name}" for f in rule_functions(sources) if (f.unit, f.key) not in lines]


def misplaced(sources, port):
    lines = lines_of(sources, port)
    shared = [f for f in rule_functions(sources) if (f.unit, f.key) in lines]
    return [
        f"{first.unit}: {second.name} should follow {first.name}"
        for first, second in pairwise(shared)
        if first.unit == second.unit
        and lines[first.unit, first.key] > lines[second.unit, second.key]
    ]


@pytest.fixture(scope="module")
def sources():
    return Sources(CHECKOUT)


def test_the_parser_finds_every_function_of_the_c_rules(sources):
    # In formatted C, a brace alone at the margin closes a function and nothing else.
    for path in CHECKOUT.glob("c/rules/*.c"):
        lines = path.read_text(encoding="utf-8").split("\n")
        ends = [number for number, line in enumerate(lines, 1) if line == "}"]
        assert [f.last_line for f in rule_functions(sources) if f.path.name == path.name] == ends
    assert rule_functions(sources)


@pytest.mark.parametrize("name", PORTS)
def test_every_rule_function_has_its_counterpart(sources, name):
    lapses = missing(sources, name)
    assert not lapses, "\n".join([f"{name} lacks:", *lapses])


@pytest.mark.parametrize("name", PORTS)
def test_counterparts_keep_the_order_of_the_c(sources, name):
    lapses = misplaced(sources, name)
    assert not lapses, "\n".join([f"in {name}:", *lapses])


def test_lapses_are_noticed(tmp_path):
    files = {
        "c/rules/war.c": "void one_a(void) {}\nvoid two(void) {}\nvoid moved(void) {}\n"
        "static int gone(void) { return 1; }\n",
        "js/rules/war.js": "function two() {}\nfunction oneA() { gone(); }\n// function gone(){}",
        "js/rules/peace.js": "function moved() {}\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert missing(Sources(tmp_path), "js") == ["rules/war: moved", "rules/war: gone"]
    assert misplaced(Sources(tmp_path), "js") == ["rules/war: two should follow one_a"]
    shutil.rmtree(tmp_path / "js")
    assert len(missing(Sources(tmp_path), "js")) == 4
