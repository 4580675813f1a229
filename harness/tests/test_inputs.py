"""Cases where they lie, and cases of several commands."""

import re
import subprocess

import pytest

from conform.cases import discover
from conform.errors import ConformError
from conform.execute import run_case
from conform.judge import Judge
from conform.results import Verdict
from conform.selection import Selection, make_plan
from conform.suite import load_suite
from scratch import python

PORTS = '[ports.a]\ncommand = ["sh"]\nenv.PORT = "a"\n[ports.b]\ncommand = ["sh"]\nenv.PORT = "b"\n'


@pytest.fixture
def lying(suite):
    """Writes a suite of shell scripts as tests, for two ports that differ in `$PORT`."""

    def write(settings, files):
        suite.write("conform.toml", f'program = "demo"\nreference = "a"\n{settings}\n{PORTS}')
        for name, content in files.items():
            suite.write(name, content)
        return load_suite(suite.root)

    return write


def verdicts(loaded):
    plan = make_plan(loaded, Selection())
    judge = Judge(plan)
    return {f"{c.id}:{p.name}": judge.decide(c, p).verdict.value for c, p in plan.pairs}


def not_passed(loaded):
    return {name: verdict for name, verdict in verdicts(loaded).items() if verdict != "passed"}


def test_expected_files_beside_the_input(lying):
    files = {
        "t/x/it's $(a) [1].sh": 'echo "$0"; rm -- "$0"',
        "t/x/it's $(a) [1].out": "it's $(a) [1].sh\n",
        "t/x/it's $(a) [1].deleted": "it's $(a) [1].sh\n",
        "t/-top.sh": "echo $PORT; exit 3",
        "t/-top.out": "a\n",
        "t/-top.out@b": "b\n",
        "t/-top.status": "3\r\n",
        "t/wrong.sh": "echo 1",
        "t/wrong.out": "2\n",
        "t/wrong.sh~": "",
        "t/old/gone.sh": "",
    }
    loaded = lying('[[inputs]]\nglob = "t/**/*"\nexclude = "t/old"', files)
    assert [(case.id, case.stage) for case in discover(loaded)] == [
        ("-top", "cases"),
        ("wrong", "cases"),
        ("x/it's $(a) [1]", "x"),
    ]
    assert not_passed(loaded) == {"wrong:a": "failed", "wrong:b": "failed"}
    assert (loaded.root / "t/x/it's $(a) [1].sh").exists()


COMMENTS = r"""
[[inputs]]
glob = "t/*.sh"
comments = [
  { pattern = '# b says: (.*)', stdout = "{1}", ports = ["b"] },
  { pattern = '# says: (.*)', stdout = "{1}" },
  { pattern = '# fails: (?P<why>.*)', stderr = "{line}: {why}", status = 65 },
  { pattern = '# reads: (.*)', stdin = "{1}" },
  { pattern = '# args: (.*)', arguments = "{1}" },
  { pattern = '# run: (.*)', command = "{1}" },
  { pattern = '# not on b', skip = "too slow", ports = ["b"] },
]
"""
COMMENTED = {
    "t/both.sh": "echo {line} # says: {line}\n[ $PORT = a ] || echo 2 # b says: 2\n",
    "t/crlf.sh": "# says: x\r\necho x #\r\n",
    "t/error.sh": "\necho 2: no >&2; exit 65 # fails: no\n",
    "t/fed.sh": '# reads: in\n# args: "p q"\n# says: in\n# says: p q\ncat; echo "$1"\n',
    "t/twice.sh": "# run: demo {input} 1\n# run: demo {path} 2\n# says: 1\n# says: 2\necho $1\n",
    "t/silent.sh": "echo unasked # not on b\n",
}


def test_expectations_in_comments(lying):
    loaded = lying(COMMENTS, COMMENTED)
    assert not_passed(loaded) == {"silent:a": "failed", "silent:b": "skipped"}


def test_another_runners_words_and_skipping_status(lying):
    settings = """
        [[inputs]]
        glob = "t/*.sh"
        comments = [{ pattern = '# RUN: (.*)', command = "$ {1}" }]
        substitute = { "%s" = "{path}", "%sh" = "demo" }
        stdout = ""
        [[rules]]
        skip_status = 77
    """
    files = {"t/x y.sh": "# RUN: %sh %s\n[ $PORT = a ] || exit 77", "t/z.sh": "exit 76"}
    assert not_passed(lying(settings, files)) == {
        "x y:b": "skipped",
        "z:a": "failed",
        "z:b": "failed",
    }


def test_bless_leaves_comments_alone(lying):
    root = lying(COMMENTS, COMMENTED).root
    done = python("conform", "bless", cwd=root)
    assert (done.returncode, "REFUSED: silent" in done.stdout) == (1, True)
    assert sorted(f"t/{path.name}" for path in (root / "t").iterdir()) == sorted(COMMENTED)


READER = """
def read(path):
    for number, line in enumerate(path.read_text().splitlines(), 1):
        script, wanted = line.split(" => ")
        yield {"line": number, "arguments": ["-c", script], "stdout": wanted + "\\n",
               "stdin": b"\\0%'", "given": {"d/f": "g"}, "env": {"V": "v"}, "json": wanted == "1.0"}
"""
TABLE = "echo 1 => 1.0\necho $V $(cat d/f; wc -c) => v g3\necho 1 => 1.00\n"


def test_reader_gives_many_cases_to_every_way_of_running(lying):
    files = {"t/all.txt": TABLE, "json.py": READER}
    loaded = lying('[[inputs]]\nglob = "t/*.txt"\nreader = "json:read"', files)
    assert not_passed(loaded) == {"all/3:a": "failed", "all/3:b": "failed"}
    done = python("conform", "run", "--github", "t/all.txt", cwd=loaded.root)
    assert "::error file=t/all.txt,line=3," in done.stdout
    (loaded.root / "json.py").rename(loaded.root / "glue.py")
    lying('[[inputs]]\nglob = "t/*.txt"\nreader = "glue:read"', {})
    said = python("pytest", "-pconform.plugin", cwd=loaded.root).stdout
    assert "2 failed, 4 passed" in said
    assert "Loosened: 2 (stdout as JSON: 2)" in said


def test_a_name_that_comes_again_in_one_file_is_numbered(lying):
    glue = 'def read(path):\n    return [{"name": name} for name in path.read_text().split()]'
    files = {"t/all.txt": "sum other sum sum", "glue.py": glue}
    loaded = lying('[[inputs]]\nglob = "t/*.txt"\nreader = "glue:read"', files)
    ids = [case.id for case in discover(loaded)]
    assert ids == ["all/sum", "all/other", "all/sum-2", "all/sum-3"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('glob = "t/*.none"', "matches no file"),
        ('glob = "t/*.sh"\nexclude = "t/other"', "matches no test"),
        ('glob = "t/*.sh"\ncommand = "demo"', "never uses the test"),
        ('glob = "t/*.sh"\ncommand = "sh {input}"', "must start with `demo`"),
        ('glob = "t/*.sh"\ncomments = [{pattern = "zz", skip = "x"}]', "'zz' matches no line"),
        ('glob = "t/*.sh"\ncomments = [{pattern = "e", stdout = "{1}"}]', "has no group 1"),
        ('glob = "t/*.sh"\ncomments = [{pattern = "e", skip = "x", ports = "z"}]', "ports.z"),
        ('glob = "t/*.sh"\n[[inputs]]\nglob = "t/a.sh"', "2 cases are named"),
        ('glob = "t/*.sh"\nreader = "glue:absent"', "cannot load glue:absent"),
        ('glob = "t/*.sh"\nreader = "glue:broken"', "KeyError: 1 (glue.py, line 1)"),
        ('glob = "t/*.sh"\nreader = "glue:mistyped"', "unknown key `stdot`"),
        ('glob = "t/*.sh"\nreader = "glue:escaping"', "outside the run's folder"),
        ('glob = "t/*.sh"\nreader = "glue:barren"', "gives no case"),
    ],
)
def test_bad_inputs(lying, settings, message):
    glue = (
        "broken = lambda path: {}[1]\nmistyped = lambda path: [{'stdot': ''}]\n"
        "escaping = lambda path: [{'given': {'../x': ''}}]\nbarren = lambda path: []"
    )
    with pytest.raises(ConformError, match=re.escape(message)):
        discover(lying(f"[[inputs]]\n{settings}", {"t/a.sh": "echo", "glue.py": glue}))


@pytest.mark.parametrize(
    "command", ["demo {input}", "demo {path}", "demo < {input}", "$ demo {path}"]
)
def test_input_can_be_replaced(lying, command):
    loaded = lying(f'[[inputs]]\nglob = "t/*.sh"\ncommand = "{command}"', {"t/a b.sh": "echo old"})
    (case,) = discover(loaded)
    other = case.with_input(b"echo new")
    assert (case.input_bytes(), other.input_bytes()) == (b"echo old", b"echo new")
    assert run_case(loaded, loaded.port("a"), other).stdout == b"new\n"


SEQUENCE = """
WORD='a b' demo -c 'echo "$WORD" > note; exit 3'
cat fed | demo -c 'test -p /dev/stdin && cat - note'
$ ln -s note link; rm old; echo 'umask; echo "$HOME" $MINE $KEPT' | demo | sed "s|$PWD|here|"
demo -c 'exit 127'
"""
PRINTED = "[exit status 3]\nfed\na b\n0027\nhere/home kept\n"


def test_commands_in_order_in_a_declared_environment(lying, monkeypatch):
    monkeypatch.setenv("MINE", "mine")
    monkeypatch.setenv("KEPT", "kept")
    declared = 'clean = true\nkeep = ["PATH", "KEPT"]\nset.HOME = "{folder}/home"\numask = "027"'
    files = {"x.cmd": SEQUENCE, "fed": "fed\n", "x.given/old": "", "x.status": "127"}
    loaded = lying(f'cases = "t"\n[environment]\n{declared}', {f"t/{n}": files[n] for n in files})
    assert python("conform", "bless", cwd=loaded.root).returncode == 0
    assert (loaded.root / "t/x.out").read_text() == PRINTED
    assert (loaded.root / "t/x.deleted").read_text() == "old\n"
    assert (loaded.root / "t/x.files/link").is_symlink()
    (loaded.root / "t/x.out").write_text("")
    report = python("conform", "run", "--port=a", cwd=loaded.root).stdout
    line = re.search(r"^by hand: (.*)", report, re.MULTILINE)[1]
    by_hand = subprocess.run(["bash", "-c", line], capture_output=True, text=True, check=False)
    assert (by_hand.stdout, by_hand.returncode) == (PRINTED, 127)


@pytest.mark.parametrize(
    ("command", "status", "verdict"),
    [
        ("demo -c 'kill -ABRT $$'", "SIGABRT", Verdict.PASSED),
        ("demo -c 'kill -SEGV $$'", "SIGABRT", Verdict.FAILED),
        ("$ demo -c 'kill -SEGV $$'", "1", Verdict.FAILED),
        ("demo -c 'kill -SEGV $$'\ndemo -c 'exit 1'", "1", Verdict.FAILED),
        ("demo -c 'exit 127'", "1", Verdict.UNABLE),
        ("demo -c 'exit 2'", "1", Verdict.PASSED),
    ],
)
def test_a_crash_passes_only_where_it_is_named(lying, command, status, verdict):
    settings = 'cases = "t"\n[[rules]]\nany_failure = true\nignore = ["stdout", "stderr"]'
    loaded = lying(settings, {"t/x.cmd": command, "t/x.status": status})
    assert verdicts(loaded)["x:a"] == verdict
