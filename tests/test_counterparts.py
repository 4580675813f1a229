"""Every function in a header of the C rules is in each port, by the same name and file."""

import re
import shutil

import pytest

from conform_cosmos.sources import LANGUAGES, Sources
from launchers import CHECKOUT, selected_ports

# A sixth port is free to arrange its code in its own way.
PORTS = [port for port in selected_ports() if port in LANGUAGES and port != "c"]


def defined(sources):
    return [
        f for f in sources.functions("c") if f.unit.startswith("rules/") and f.path.suffix == ".c"
    ]


def offered(root):
    headers = "".join(
        path.read_text(encoding="utf-8")
        for path in root.glob("c/rules/*.h")
        if path.stem != "invariants"  # only the reference checks them
    )
    return set(re.findall(r"(\w+)\(", re.sub(r"/\*.*?\*/", "", headers, flags=re.DOTALL)))


def missing(root, port):
    sources, names = Sources(root), offered(root)
    present = {(f.unit, f.key) for f in sources.functions(port)}
    wanted = [f for f in defined(sources) if f.name in names]
    return [f"{f.unit}: {f.name}" for f in wanted if (f.unit, f.key) not in present]


@pytest.fixture(scope="module")
def sources():
    return Sources(CHECKOUT)


def test_the_parser_finds_every_function_of_the_c_rules(sources):
    # In formatted C, a brace alone at the margin closes a function and nothing else.
    for path in CHECKOUT.glob("c/rules/*.c"):
        lines = path.read_text(encoding="utf-8").split("\n")
        ends = [number for number, line in enumerate(lines, 1) if line == "}"]
        assert [f.last_line for f in defined(sources) if f.path.name == path.name] == ends
    assert defined(sources)


@pytest.mark.parametrize("name", PORTS)
def test_every_rule_function_has_its_counterpart(name):
    lapses = missing(CHECKOUT, name)
    assert not lapses, "\n".join([f"{name} lacks:", *lapses])


def test_lapses_are_noticed(tmp_path):
    files = {
        "c/rules/war.h": "void one_a(void);\nvoid two(void);\nvoid moved(void); /* gone() */\n",
        "c/rules/war.c": "void one_a(void) {}\nvoid two(void) {}\nvoid moved(void) {}\n"
        "static int gone(void) { return 1; }\n",
        "js/rules/war.js": "function two() {}\nfunction oneA() { gone(); }\n// function gone(){}",
        "js/rules/peace.js": "function moved() {}\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert missing(tmp_path, "js") == ["rules/war: moved"]
    shutil.rmtree(tmp_path / "js")
    assert len(missing(tmp_path, "js")) == 3
