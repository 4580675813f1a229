"""`conform init` gets the usual layouts right, with no question asked."""

import re
import shlex

import pytest

from conform.starter.layout import files_under, find_inputs
from conform.starter.programs import read_programs
from scratch import python

READS_A_FILE = 'tr a-z A-Z < "${1:?usage}"\n'
READS_ITS_INPUT = "tr a-z A-Z\n"


def lay_out(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def conform(root, *arguments):
    return python("conform", *arguments, cwd=root)


def pairs(input_name, expected_name):
    return {
        f"tests/{name.format(word)}": text
        for word in ("one", "two")
        for name, text in ((input_name, f"{word}\n"), (expected_name, f"{word.upper()}\n"))
    }


@pytest.mark.parametrize(
    ("input_name", "expected_name"),
    [
        ("{}.in", "{}.out"),
        ("deep/er/{}.lox", "deep/er/{}.lox.expected"),
        ("{}.txt", "{}.expected.txt"),
        ("{}.c", "{}_expected.txt"),
        ("{}.in.txt", "{}.out.txt"),
        ("input-{}.txt", "output-{}.txt"),
        ("input/{}.txt", "expected/{}.txt"),
        ("{}.sql", "results/{}.out"),
        ("{}/input.txt", "{}/expected_output.txt"),
        ("{}.toml", "{}.json"),
        ("{}", "{}.golden"),
    ],
)
def test_expected_files_are_found(tmp_path, input_name, expected_name):
    lay_out(
        tmp_path, {"up.sh": READS_A_FILE, "tests/README.md": "", **pairs(input_name, expected_name)}
    )
    done = conform(tmp_path, "init", "tests", "sh up.sh", "wrong=cat")
    assert (done.returncode, done.stderr) == (0, "")
    assert "bless" not in done.stdout
    assert re.search(
        r"\nsh .* ok\nwrong .* FAILED\n2 passed, 2 failed\n", conform(tmp_path, "run").stdout
    )


@pytest.mark.parametrize(
    ("names", "inputs", "expected"),
    [
        ("a.lox a_bad_result.lox output.lox error.lox", 4, {}),
        (
            "a.x a.out b.x b.stderr b.out b.code",
            2,
            {"stdout": "{stem}.out", "stderr": "{stem}.stderr", "status": "{stem}.code"},
        ),
        ("a.bf a.in a.out b.bf b.out", 2, {"stdout": "{stem}.out"}),
        ("x/if.lox x/result.lox y/a.lox y/b.lox", 4, {}),
    ],
)
def test_names_that_could_mislead(tmp_path, names, inputs, expected):
    lay_out(tmp_path, dict.fromkeys(names.split(), ""))
    (kind,), _ = find_inputs(files_under(tmp_path))
    assert (len(kind.files), kind.expected) == (inputs, expected)


def test_expectations_in_comments(tmp_path):
    files = {
        "t/a.calc": "1 // expect: 1\n2 // expect: 2\n",
        "t/b.calc": "# note: x\n3 // expect: 4\n",
    }
    lay_out(tmp_path, {**files, "first.sh": "grep -o '^[0-9]' \"$1\""})
    assert "`// expect:` comments" in conform(tmp_path, "init", "t", "sh first.sh").stdout
    done = conform(tmp_path, "run")
    assert "-4\n+3\n" in done.stdout
    assert done.stdout.endswith("1 passed, 1 failed\n")


def test_next_steps_work_for_ports_that_take_input_in_different_ways(tmp_path):
    root = tmp_path / "my project"
    files = {"a/up.sh": READS_A_FILE, "b/up.sh": READS_ITS_INPUT, "tests/x.txt": "x\n"}
    lay_out(root, files)
    said = conform(root, "init", "sh a/up.sh", "sh b/up.sh").stdout
    root = root.rename(tmp_path / "moved")
    steps = [
        shlex.split(line, comments=True)[1:] for line in said.partition("Next:\n")[2].splitlines()
    ]
    assert steps[:3] == [["run", "--live"], ["bless"], ["run"]]
    assert [conform(root, *step).returncode for step in steps[:3]] == [0, 0, 0]
    assert (root / "tests/x.out").read_text() == "X\n"


def test_case_files_are_taken_as_they_are(tmp_path):
    lay_out(tmp_path, {"golden/s/a.cmd": "# Greets.\nsay hi\n", "golden/s/a.out": "hi\n"})
    assert conform(tmp_path, "init", "--cmd", "echo").returncode == 0
    assert conform(tmp_path, "run").stdout.endswith("1 passed, 0 failed\n")


def test_empty_folder_gets_a_first_case(tmp_path):
    assert "golden/basic/first.cmd" in conform(tmp_path, "init", "echo").stdout
    assert [conform(tmp_path, step).returncode for step in ("bless", "run")] == [0, 0]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["tets", "cat"], "tets is neither a folder nor a program"),
        (["cat | sort"], "no shell runs a port"),
        (["a=cat", "a=tac"], "two commands have one name"),
    ],
)
def test_refusal_writes_nothing(tmp_path, words, message):
    done = conform(tmp_path, "init", *words)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert message in done.stderr


def test_existing_suite_is_kept(tmp_path):
    lay_out(tmp_path, {"conform.toml": "half = ["})
    assert "is there already" in conform(tmp_path, "init", "cat").stderr
    assert (tmp_path / "conform.toml").read_text() == "half = ["


def test_parts_of_a_command(tmp_path):
    (program,) = read_programs(["old=LC_ALL=C sort -r --files0-from={input} -u"], tmp_path)
    assert (program.name, program.env, program.words) == ("old", {"LC_ALL": "C"}, ("sort", "-r"))
    assert program.tail == "--files0-from={input} -u"
