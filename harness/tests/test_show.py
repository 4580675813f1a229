"""Finding functions in the five languages, and `conform show`."""

import re
import sys

import pexpect
import pytest

from conform.sources.grammars import grammar_for
from conform_cosmos.sources import Sources
from scratch import clean_environment

FILES = {
    "c/rules/fleet_war.c": """\
/* About the file. */

int declared(void);
int limit; /* Trails. */
static const char **names(void) { return 0; }

/* Why,
   at length. */
static int kind_lost(int kind) {
    return '}' + kind;
}
""",
    "java/src/cosmos/rules/FleetWar.java": """\
class FleetWar {
    interface Sink { void declared(); }

    /** Why. */
    @Deprecated
    static <T> int kindLost(T kind) {
        return "}".length();
    }
}
""",
    "csharp/Rules/FleetWar.cs": """\
namespace Cosmos;
static class FleetWar
{
    static int Stored { get; set; } = 1;
    static int Computed => 2;

    /// <summary>Why.</summary>
    // And more.
    static int KindLost(int kind) =>
        kind;
}
""",
    "python/cosmos/rules/fleet_war.py": """\
class War:
    # Why, größer.
    @staticmethod
    def _kind_lost(kind):
        return "def decoy():"

    limit = 1
""",
    "js/rules/fleet_war.js": """\
const arrow = () => 1;
class War { #hidden() {} }

/** Why. */
export function kindLost(kind) {
  return `}${kind}`;
}
""",
    "js/ui/news.js": "function arrow() { return '\x1b[2J'; }\n",
    "js/tests/war.js": "function kindLost() {}\n",
}


@pytest.fixture
def checkout(suite):
    suite.settings["extension"] = '"conform_cosmos"'
    for name, text in FILES.items():
        suite.write(name, text)
    suite.save()
    return suite


@pytest.mark.parametrize("spelling", ["kind_lost", "kindLost", "KindLost", "kind-lost"])
def test_a_function_is_found_with_its_comment_and_lines(checkout, spelling):
    found = Sources(checkout.root).find(spelling)
    assert [(f.port, f.name, f.first_line, f.last_line, f.comment) for f in found] == [
        ("c", "kind_lost", 7, 11, "/* Why,\n   at length. */\n"),
        ("java", "kindLost", 4, 8, "/** Why. */\n"),
        ("csharp", "KindLost", 7, 10, "/// <summary>Why.</summary>\n// And more.\n"),
        ("python", "_kind_lost", 2, 5, "# Why, größer.\n"),
        ("js", "kindLost", 4, 7, "/** Why. */\n"),
    ]
    assert {function.unit for function in found} == {"rules/fleetwar"}
    assert found[3].code == '@staticmethod\ndef _kind_lost(kind):\n    return "def decoy():"\n'


def test_only_definitions_count(checkout):
    sources = Sources(checkout.root)
    assert {port: [f.name for f in sources.functions(port)] for port in sources.ports} == {
        "c": ["names", "kind_lost"],
        "java": ["kindLost"],
        "csharp": ["Computed", "KindLost"],
        "python": ["_kind_lost"],
        "js": ["arrow", "#hidden", "kindLost", "arrow"],
    }
    assert sources.find("names")[0].comment == ""
    assert [f.unit for f in sources.find("news.arrow")] == ["ui/news"]
    assert [f.unit for f in sources.find("rules/FleetWar.arrow")] == ["rules/fleetwar"]


def test_show_is_plain_off_a_terminal(checkout):
    done = checkout.conform("show", "KindLost", "--port", "js")
    assert done.stdout == (
        "=== JavaScript: js/rules/fleet_war.js:4-7\n"
        "/** Why. */\nexport function kindLost(kind) {\n  return `}${kind}`;\n}\n"
    )
    shown = checkout.conform("show", "arrow").stdout
    assert "=== C: none of that name" in shown
    assert r"'\x1b[2J'" in shown


@pytest.mark.parametrize(("no_color", "colored"), [("", True), ("1", False)])
def test_show_highlights_on_a_terminal(checkout, no_color, colored):
    env = clean_environment(TERM="xterm", NO_COLOR=no_color)
    command = f"{sys.executable} -m conform show kind_lost"
    shown = pexpect.run(command, cwd=checkout.root, env=env, timeout=120).decode()
    assert len(re.findall("=== ", shown)) == 5
    assert bool(re.search(r"\x1b\[[0-9;]+mreturn\x1b", shown)) == colored


def test_show_lists_names_and_suggests_the_nearest(checkout):
    assert checkout.conform("show").stdout == "rules/fleetwar\n    names kind_lost\n"
    for arguments, cause in [
        (["kind_lots"], "the nearest are: kind_lost"),
        (["zzz"], "`conform show` lists the names"),
        (["names", "--port", "go"], "cannot read the sources of 'go'"),
    ]:
        done = checkout.conform("show", *arguments)
        assert (done.returncode, done.stdout) == (2, "")
        assert cause in done.stderr


def test_show_says_what_it_lacks(checkout):
    absent = checkout.write("absent/tree_sitter.py", "raise ModuleNotFoundError")
    hidden = {"PYTHONPATH": str(absent.parent)}
    assert "run `make pip-show`" in checkout.conform("show", "names", env=hidden).stderr
    (checkout.root / "c").rename(checkout.root / "elsewhere")
    assert "--suite DIR" in checkout.conform("show", "names", "--port", "c").stderr


def test_any_suite_shows_its_ports_sources_or_scripts(suite):
    assert "list them as `sources`" in suite.conform("show").stderr
    suite.write("a/war.py", FILES["python/cosmos/rules/fleet_war.py"])
    suite.write("b/war.js", FILES["js/rules/fleet_war.js"])
    suite.write("b/package.json", "{}")
    suite.rows["one"] = 'command = ["python3", "{root}/a/war.py"]'
    suite.rows["two"] = 'command = ["true"]\nsources = ["b/*"]'
    headings = re.findall("=== (.*)", suite.conform("show", "kind_lost").stdout)
    assert headings == ["Python: a/war.py:2-5", "JavaScript: b/war.js:4-7"]
    suite.write("b/war.zig", "")
    done = suite.conform("show", "kind_lost")
    assert (done.returncode, "pip install tree-sitter-zig" in done.stderr) == (2, True)
    assert re.findall("=== (.*)", done.stdout) == headings[:1]


def test_pl_is_perl():
    assert grammar_for(".pl").module == "tree_sitter_perl"
