"""`conform run` and plain pytest: selection, known failures and extensions."""

import re
import subprocess

import pytest

from conform.progress import Progress
from conform.selection import take_shard
from scratch import CHECKOUT, GOOD, python


@pytest.fixture
def mixed(suite):
    """Three cases; the port `half` fails one of them."""
    suite.settings["stages"] = '["one", "two"]'
    suite.case("two/moon", "demo moon", out="hello moon\n")
    suite.case("two/sun", "demo sun", out="hello sun\n")
    suite.port("half", f'[ "$1" = moon ] && set -- mars\n{GOOD}')
    return suite


@pytest.mark.parametrize("jobs", [1, 2])
def test_failure_then_table(mixed, jobs):
    done = mixed.conform("run", "-j", jobs)
    assert (done.returncode, done.stderr) == (1, "")
    assert "--- expected\n+++ half\n@@ -1 +1 @@\n-hello moon\n+hello mars\n" in done.stdout
    assert done.stdout.splitlines()[-6:] == [
        "repeat:  conform run --port half two/moon",
        "",
        "port  one   two",
        "good  1/1   2/2  ok",
        "half  1/1  1/2!  FAILED",
        "5 passed, 1 failed",
    ]


def test_printed_commands_repeat_the_failure(mixed):
    mixed.case("two/odd name", "demo '$(touch x)\t;'", out="")
    mixed.save()
    report = subprocess.run(
        [CHECKOUT / "build/bin/conform", "run", "--suite", mixed.root, "-k", "odd and half"],
        cwd="/",
        capture_output=True,
        text=True,
        check=False,
    )
    by_hand, repeat = (
        subprocess.run(["bash", "-c", line], cwd="/", capture_output=True, text=True, check=False)
        for line in re.findall(r"^(?:by hand|repeat): +(.*)", report.stdout, re.MULTILINE)
    )
    assert by_hand.stdout == "hello $(touch x)\t;\n"
    assert (repeat.returncode, "0 passed, 1 failed" in repeat.stdout) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "closing"),
    [
        (["--stage", "one"], "2 passed, 0 failed"),
        (["-k", "moon and not good"], "0 passed, 1 failed"),
        (["golden/two/sun.cmd", "one"], "4 passed, 0 failed"),
        (["*/m*"], "1 passed, 1 failed"),
        (["--port", "good"], "Left out, so not checked: half\n3 passed, 0 failed"),
        (["--cmd", "sh bin/half"], "cmd   1/1  1/2!  FAILED\n2 passed, 1 failed"),
        (["-x"], "Not run: 2\n3 passed, 1 failed"),
    ],
)
def test_selection(mixed, arguments, closing):
    assert mixed.conform("run", *arguments).stdout.endswith(closing + "\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "--port", "x"], "no port is named 'x'; there are: good"),
        (["run", "--stage", "x"], "no stage is named 'x'"),
        (["run", "--shard", "0/2"], "K from 1 to N"),
        (["run", "-k", "and"], "-k 'and'"),
        (["run", "--cmd", "'"], "cannot read the command"),
        (["run", "--cmd", "x", "--port", "good"], "cannot go with --port"),
        (["run", "--html", "bin/good/x"], "cannot write the report"),
        (["run", "--suite", "bin"], "cannot read"),
        (["ports", "--covered-by", "x"], "neither built nor checked: good"),
        (["new-port"], "comes from the `extension`"),
    ],
)
def test_bad_request(suite, arguments, message):
    done = suite.conform(*arguments)
    assert done.returncode == 2
    assert message in done.stderr


def test_port_for_some_cases_only(mixed):
    mixed.rows["half"] += 'default = false\ncases = ["two/sun"]'
    assert mixed.conform("run").stdout.endswith("good  1/1  2/2  ok\n3 passed, 0 failed\n")
    assert mixed.conform("run", "--port", "half").stdout.endswith("1 passed, 0 failed\n")
    mixed.rows["half"] = mixed.rows["half"].replace("two/sun", "two/gone")
    assert "'two/gone' names no case" in mixed.conform("run", "--port", "half").stderr


@pytest.mark.parametrize("parts", [1, 2, 3, 6])
def test_shards_cover_everything_once_and_mix_the_ports(parts):
    items = [(case, port) for case in range(12) for port in range(6)]
    shards = [take_shard(items, f"{k}/{parts}", group=6) for k in range(1, parts + 1)]
    assert sorted(item for shard in shards for item in shard) == items
    assert all({port for _, port in shard} == set(range(6)) for shard in shards)


@pytest.mark.parametrize(
    ("listed", "status", "message"),
    [
        ("two/moon  # not yet\n", 0, "neither passed nor failed: 1\n5 passed, 0 failed"),
        ("two/*\n", 1, "unexpected pass"),
        ("two/moon\ntwo/gone\n", 2, "stale entry"),
    ],
)
def test_known_failures(mixed, listed, status, message):
    mixed.write("half.txt", listed)
    mixed.rows["half"] += 'known_failures = "half.txt"'
    done = mixed.conform("run")
    assert done.returncode == status
    assert message in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("arguments", "closing"),
    [
        (["golden"], "1 failed, 5 passed"),
        (["golden", "-n2"], "1 failed, 5 passed"),
        (["golden/two/moon.cmd::half"], " 1 failed in"),
        (["golden/two", "--conform-port=good"], " 2 passed in"),
        (["-k", "two/sun"], "2 passed, 4 deselected"),
    ],
)
def test_plain_pytest(mixed, arguments, closing):
    done = mixed.pytest(*arguments)
    assert closing in done.stdout
    assert re.search(r"^port +(one +)?two$", done.stdout, re.MULTILINE)


def test_plain_pytest_refuses_an_empty_stage(suite):
    suite.settings["stages"] = '["one", "two"]'
    done = suite.pytest("golden")
    assert done.returncode == 2
    assert "stage two has no case" in done.stdout


def test_pytest_options_in_the_environment_deselect_nothing(mixed):
    assert mixed.conform("run", env={"PYTEST_ADDOPTS": "-k good"}).returncode == 1


COMMAND = '''"""Count the stages."""
def configure(parser):
    parser.add_argument("--plus", type=int)
def main(arguments, suite):
    print(len(suite.stages) + arguments.plus)
    return 1
'''
HOOKS = """
def explain_failure(run, result):
    return f"because of {result.case.id}\\x1b"
def summarize(run):
    return f"next: {run.failures[0].case.stage}"
"""


def test_extension(mixed):
    mixed.settings["extension"] = '"plus"'
    assert "cannot load the extension plus" in mixed.conform("run").stderr
    mixed.write("plus/commands/count_stages.py", COMMAND)
    mixed.write("plus/hooks/advice.py", HOOKS)
    mixed.write("plus/hooks/broken.py", "def summarize(run): raise KeyError(7)")
    counted = mixed.conform("count-stages", "--plus", "5")
    assert (counted.returncode, counted.stdout) == (1, "7\n")
    assert "Count the stages." in mixed.conform("--help").stdout
    done = mixed.conform("run")
    assert done.returncode == 1
    assert "+hello mars\nbecause of two/moon\\x1b\n" in done.stdout
    assert "FAILED\nnext: two\nplus.hooks.broken.summarize failed: KeyError: 7\n" in done.stdout


def test_progress_shows_only_on_long_work(capsys):
    times = iter([0, 1, 20, 21])
    with Progress("work", 3, clock=lambda: next(times)) as progress:
        for failed in (True, False, False):
            progress.advance(failed=failed)
    assert capsys.readouterr().err == "work: 2/3, 1 failed, 20 s\n"


@pytest.mark.parametrize(
    ("command", "closing"),
    [
        (["run"], "21 passed, 0 failed"),
        (["bless", "--dry-run"], "Nothing to bless: 7 cases already match gawk."),
        (["shake", "--rounds", "5", "fields/sum"], "3 passed, 0 failed"),
    ],
)
def test_awk_example(tmp_path, command, closing):
    done = python("conform", *command, "--suite", CHECKOUT / "examples/awk", cwd=tmp_path)
    assert (done.returncode, done.stdout.splitlines()[-1:]) == (0, [closing])


def test_engine_knows_no_game_and_no_language():
    sources = list((CHECKOUT / "harness/src/conform").rglob("*.py"))
    words = re.compile(r"cosmos|galaxy|java|dotnet|csharp|valgrind", re.IGNORECASE)
    assert sources
    found = {
        (path.parent.name, word.lower())
        for path in sources
        for word in words.findall(path.read_text())
    }
    # Shaking needs no configuration, so it knows the variables of runtimes.
    assert found <= {("shake", "java"), ("shake", "dotnet")}
