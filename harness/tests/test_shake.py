"""`conform shake` on a suite: its verdicts, its settings and its reports."""

import json
import os
import re
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from conform.cases import discover
from conform.dribble import pieces
from conform.shake.bench import Bench, Drawn
from conform.shake.setups import fit_variations
from conform.shake.stage import Means
from conform.shake.variables import values_to_try
from conform.shake.variations import all_variations
from conform.shake.witness import is_runtime
from conform.suite import load_suite
from scratch import CHECKOUT, python

LOCALES = {"locale-c", "locale-turkish", "locale-swedish", "locale-arabic", "charset-latin1"}


def culprits(done):
    found = re.search(r"=== DEPENDS ON (.*?): ", done.stdout)
    assert found, done.stdout + done.stderr
    assert done.returncode == 1
    return set(found[1].split(", "))


def varying(*names):
    return [word for name in names for word in ("--vary", name)]


@pytest.fixture
def fed(suite):
    """A case with input and no expected files, which is compared with itself."""
    suite.write("golden/one/input", "größer\n" * 50)
    suite.case("one/hello", "demo < input")
    (suite.root / "golden/one/hello.out").unlink()
    return suite


def test_steady_port_passes_and_only_the_impossible_is_left_out(fed):
    fed.port("good", "cat; echo note >&2; echo x > file")
    done = fed.conform("shake", "--rounds", "5")
    assert done.returncode == 0
    same = set(re.findall(r"^(\S+) +same$", done.stdout, re.MULTILINE))
    impossible = {"one-cpu"} if len(os.sched_getaffinity(0)) == 1 else set()
    impossible |= {"pid"} if Means.of_this_machine().no_namespace else set()
    assert {variation.name for variation in all_variations()} - same == impossible
    assert "without expected files: 1" in done.stdout


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("locale decimal_point", {"locale-turkish", "locale-swedish"}),
        ("locale charmap", {"locale-c", "charset-latin1"}),
        ("date -d @0 +%z", {"time-zone"}),
        ("pwd | tr -cd / | wc -c", {"directory"}),
        ("test -p /dev/stdout", {"output-to-file"}),
        ("dd bs=4096 count=1 status=none", {"dribbled-input"}),
        ("test -t 1 && test $(umask) != 0022", {"umask+terminal-output"}),
    ],
)
def test_names_the_variation(fed, script, expected):
    fed.port("good", script)
    before = os.umask(0o022)
    try:
        assert culprits(fed.conform("shake")) == expected
    finally:
        os.umask(before)


def test_names_a_variable_of_the_caller_and_the_command_repeats_it(suite):
    suite.port("good", 'printenv | grep -q ^SPICE= && echo "hello $1"')
    done = suite.conform("shake", env={"SPICE": "mace"})
    assert culprits(done) == {"environment-SPICE"}
    words = shlex.split(re.search(r"(?m)^repeat: +(.*)", done.stdout)[1])
    assert re.search(r"Seed (\d+)", done.stdout)[1] in words
    assert culprits(suite.conform(*words[1:], env={"SPICE": "mace"})) == {"environment-SPICE"}


def test_one_round_makes_one_run_of_each_of_many_cases(suite):
    for number in range(55):
        suite.case(f"one/case{number}", "demo world", out="hello world\n")
    suite.port("good", f'echo >> "{suite.root}/runs"; echo "hello $1"')
    assert suite.conform("shake", "--rounds", "1").stdout.endswith("56 passed, 0 failed\n")
    # One more run looks at which variables the port asks for.
    assert len((suite.root / "runs").read_text()) == 56 + 1


def test_port_that_differs_with_everything_pinned_is_flaky(fed):
    fed.port("good", f'echo >> "{fed.root}/runs"; wc -c < "{fed.root}/runs"')
    done = fed.conform("shake", "--repeat", "1", "--vary", "time-zone")
    assert done.returncode == 1
    assert "FLAKY: one/hello on good differs from itself with nothing varied" in done.stdout
    assert "DEPENDS" not in done.stdout


def test_baseline_must_match_the_expected_files(suite):
    done = suite.conform("shake", "--cmd", "false")
    assert done.returncode == 1
    assert "MISMATCH: one/hello on cmd does not match the expected files" in done.stdout


def test_dependence_is_named_although_the_baseline_does_not_match(suite):
    suite.port("good", "date -u +%Y")
    done = suite.conform("shake", "--vary", "clock")
    assert culprits(done) == {"clock"}
    assert "With nothing varied it does not match the expected files." in done.stdout


def test_port_that_always_crashes_is_not_steady(suite):
    suite.port("good", "kill -SEGV $$")
    done = suite.conform("shake", "--vary", "heap")
    assert done.returncode == 1
    assert re.search(r"BROKEN: .*\nsignal: killed by signal 11", done.stdout)


@pytest.mark.parametrize(
    "row", ['env.MOOD = "grim"', 'wrapper = ["env", "MOOD=grim"]'], ids=["env", "wrapper"]
)
def test_suite_adds_a_variation(suite, row):
    suite.settings["variations.mood"] = f"{{ {row} }}"
    suite.port("good", 'test "$MOOD" = grim || echo "hello $1"')
    assert culprits(suite.conform("shake", *varying("mood", "heap"))) == {"mood"}


@pytest.mark.parametrize(
    ("key", "row", "complaint"),
    [
        ("variations.mood", "{}", "it varies nothing"),
        ("variations.clock", '{ env.A = "b" }', "clock is the name of a built-in"),
        ("variations.mood", '{ wraper = ["nice"] }', "unknown key `wraper`"),
    ],
)
def test_bad_variation_of_a_suite_is_refused(suite, key, row, complaint):
    suite.settings[key] = row
    done = suite.conform("shake")
    assert (done.returncode, complaint in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ('probe = ["echo", "same"]', "it has no effect"),
        ('probe = ["sh", "-c", "echo $$"]', "another answer each time"),
        ('probe = ["echo", "x"], expect = "{seed}"', "sees `x`, not `1`"),
        ('probe = ["false"]', "the probe failed"),
        ('banner = "seed {seed}"', "did not print the `banner`"),
        ('skip = "it has none"', "it has none"),
    ],
)
def test_variation_that_does_not_take_effect_is_listed(suite, row, reason):
    suite.rows["good"] += f"shake.hash-seed = {{ {row} }}"
    done = suite.conform("shake", "--vary", "hash-seed-1", "--rounds", "1")
    assert done.returncode == 2
    assert re.search(f"Not applied to good: hash-seed-1: .*{reason}", done.stdout)


def test_a_ports_own_options_for_java_join_the_built_in_ones(suite):
    suite.port(
        "good", 'echo "Picked up JAVA_TOOL_OPTIONS: $JAVA_TOOL_OPTIONS" >&2; echo "hello $1"'
    )
    suite.rows["good"] += """
        shake.locale.env.JAVA_TOOL_OPTIONS = "-Down={language}"
        shake.locale.banner = "Picked up JAVA_TOOL_OPTIONS: -Down={language}\\n"
    """
    done = suite.conform("shake", *varying("locale", "hash-seed"), "--rounds", "4")
    assert (done.returncode, "Not applied" in done.stdout) == (0, False)


def test_missing_tools_are_listed_and_not_passed(suite, tmp_path):
    nothing = {"PATH": str(tmp_path / "no tools"), "XDG_CACHE_HOME": str(tmp_path)}
    done = suite.conform("shake", "--rounds", "5", env=nothing)
    assert "charset-latin1: localedef is not on PATH" in done.stdout
    assert re.search(r"Not applied to good: clock, random, .*: cc is not on PATH", done.stdout)
    assert re.search(r"(?m)^clock +-$", done.stdout)


def test_reports_carry_the_cause(suite, tmp_path):
    suite.port("good", 'test -t 1 || echo "hello $1"')
    files = ("--junit", tmp_path / "r.xml", "--html", tmp_path / "r.html")
    summary = {"GITHUB_STEP_SUMMARY": str(tmp_path / "r.md")}
    done = suite.conform("shake", "--vary", "terminal", *files, "--github", env=summary)
    assert re.search(r"(?m)^::error .*DEPENDS ON terminal-output", done.stdout)
    assert ElementTree.parse(tmp_path / "r.xml").find(".//failure") is not None
    for name in ("r.xml", "r.html", "r.md"):
        assert "DEPENDS ON terminal" in (tmp_path / name).read_text()


def test_command_runs_among_copies_and_gets_our_input(tmp_path):
    (tmp_path / "notes").write_text("kept\n")
    script = 'read word; test "$word $(cat notes)" = "typed kept" && rm notes && exit 7'
    command = [sys.executable, "-m", "conform", "shake", "--rounds", "2", "--", "sh", "-c", script]
    done = subprocess.run(command, cwd=tmp_path, input=b"typed\n", capture_output=True, check=True)
    assert b"It ends with status 7 every time." in done.stdout
    assert (tmp_path / "notes").read_text() == "kept\n"


def test_times_of_a_file_outside_the_folder_only_seem_to_change(tmp_path):
    (tmp_path / "here").mkdir()
    (outside := tmp_path / "outside").write_text("")
    before = outside.stat().st_mtime_ns
    words = ("--vary", "file-times", "--", "stat", "-c", "%Y", "../outside")
    assert culprits(python("conform", "shake", *words, cwd=tmp_path / "here")) == {"file-times"}
    assert outside.stat().st_mtime_ns == before


@pytest.mark.parametrize(
    ("words", "column"),
    [
        (("--", "one/hello"), "good"),
        (("--", "golden/one/hello.cmd", "one"), "good"),
        (("--port", "good", "--", "one/h*"), "good"),
        (("--", "echo", "one"), "echo"),
    ],
)
def test_words_after_two_dashes_are_cases_if_all_name_one(suite, words, column):
    done = suite.conform("shake", "--vary=time-zone", "--rounds=1", *words)
    assert done.returncode == 0, done.stderr
    assert re.search(rf"^variation +{column}$", done.stdout, re.MULTILINE)


@pytest.mark.parametrize(
    ("name", "script"),
    [
        ("NODE_ENV", 'env | grep -c "^NODE_ENV=production"'),
        ("MODE", '[ "$MODE" = turbo ] && echo fast'),
        ("POSIXLY_CORRECT", "printenv POSIXLY_CORRECT"),
    ],
)
def test_variables_that_need_a_certain_value_or_a_request(tmp_path, name, script):
    words = ("--seed=1", "--vary", f"environment-{name}", "--", "sh", "-c", script)
    assert culprits(python("conform", "shake", *words, cwd=tmp_path)) == {f"environment-{name}"}


@pytest.mark.parametrize(
    "source",
    [
        'if os.environ.get("MODE", "") == "turbo":',
        "process.env.MODE === 'turbo'",
        '$ENV{MODE} eq "turbo"',
        'System.getenv("MODE").equals("turbo")',
        'strcmp(getenv("MODE"), "turbo")',
    ],
)
def test_values_are_taken_from_comparisons(source):
    assert set(values_to_try("MODE", [source.encode()])) == {"1", "7", "true", "turbo"}


@pytest.mark.parametrize(
    ("script", "status"), [("printf 'b\\nA\\na\\nB\\n' | sort", 0), ("echo größe | wc -m", 1)]
)
def test_the_charset_is_varied_without_the_order_of_letters(tmp_path, script, status):
    words = ("--vary=charset", "--rounds=1", "--", "sh", "-c", script)
    done = python("conform", "shake", *words, cwd=tmp_path)
    assert (done.returncode, "DEPENDS ON charset-latin1" in done.stdout) == (status, bool(status))


def test_no_call_is_located_in_an_interpreter():
    theirs = ["/l/libpython3.11.so.1.0", "/l/lib-dynload/_random.so", "/l/libc.so.6", "/b/node"]
    own = ["/l/libcalc.so", "/home/python/list", "/b/nodes"]
    assert list(filter(is_runtime, theirs + own)) == theirs


def test_missing_command_is_refused(tmp_path):
    done = python("conform", "shake", "--", "./absent", cwd=tmp_path)
    assert (done.returncode, "absent is missing" in done.stderr) == (2, True)


def test_static_program_has_what_cannot_reach_it_listed(suite):
    source = '#include <stdio.h>\nint main(void) { puts("hello world"); }'
    suite.compiled_port("good", source, "-static")
    done = suite.conform("shake", "--rounds", "1")
    assert done.returncode == 0
    assert "environment-unset: nothing can be preloaded into a static program" in done.stdout


def test_pieces_lose_nothing_and_split_characters():
    data = b"x" * 1000 + "я".encode() + b"\r\n" + b"y" * 2_000_000
    parts = list(pieces(data))
    assert b"".join(parts) == data
    assert {0xD1, 0x0D} <= {part[-1] for part in parts}
    assert max(map(len, parts)) <= 4096


def java_trap(folder):
    (folder / "Trap.java").write_text(
        "class Trap { public static void main(String[] a) { System.out.printf("
        '"%s %d \\u044f%n", "QUIT".toLowerCase(), new Object().hashCode() == 1 ? 1 : 0); } }'
    )
    subprocess.run([CHECKOUT / ".tools/bin/javac", "Trap.java"], cwd=folder, check=True)
    caught = {"locale-turkish", "locale-arabic", "charset-latin1", "hash-seed-2"}
    return [CHECKOUT / ".tools/bin/java", "-cp", folder, "Trap"], caught


def csharp_trap(folder):
    dotnet = CHECKOUT / ".tools/bin/dotnet"
    (folder / "Trap.cs").write_text('System.Console.WriteLine($"{"QUIT".ToLower()} {-1}");')
    (folder / "Trap.csproj").write_text(
        '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType>'
        "<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>"
        "<UseAppHost>false</UseAppHost><NuGetAudit>false</NuGetAudit></PropertyGroup></Project>"
    )
    build = [dotnet, "build", "--disable-build-servers", "--source", folder, "-o", "out"]
    subprocess.run(build, cwd=folder, check=True)
    return [dotnet, folder / "out/Trap.dll"], {"locale-turkish", "locale-swedish", "locale-arabic"}


def js_trap(folder):
    command = [CHECKOUT / ".tools/bin/node", "-p", "(-1.5).toLocaleString()"]
    return command, {"locale-turkish", "locale-swedish", "locale-arabic"}


def python_trap(folder):
    command = [sys.executable, "-c", "print(set('abcdefgh'), '\\u044f')"]
    return command, {"hash-seed-1", "hash-seed-2", "charset-latin1"}


TRAPS = {"java": java_trap, "csharp": csharp_trap, "js": js_trap, "python": python_trap}
RUNTIMES = [name for name in TRAPS if name in [*os.environ.get("PORTS", "").split(), "python"]]


@pytest.mark.parametrize("name", RUNTIMES)
def test_the_projects_rows_reach_each_runtime(tmp_path, project, name):
    command, caught = TRAPS[name](tmp_path)
    text = (CHECKOUT / "conform.toml").read_text().replace("{root}", str(CHECKOUT))
    text = text.replace(
        json.dumps(project["ports"][name]["command"]), json.dumps(command, default=str)
    )
    text = re.sub(r"(?m)^sources = .*", "", text)
    (tmp_path / "conform.toml").write_text(text)
    (tmp_path / "golden/dice").mkdir(parents=True)
    (tmp_path / "golden/dice/trap.cmd").write_text("cosmos\n")
    suite = load_suite(tmp_path)
    [case] = discover(suite, ["dice"])
    chosen = [each for each in all_variations() if each.kind in ("locale", "charset", "hash-seed")]
    [setups] = fit_variations(suite, [suite.ports[name]], chosen)
    bench = Bench(suite, setups, case, 1, str(tmp_path))
    baseline = bench.run()
    found = {each.name for each in setups.applied if bench.run([Drawn(each, 0)]) != baseline}
    assert caught <= found <= caught | LOCALES | {"hash-seed-3"}
