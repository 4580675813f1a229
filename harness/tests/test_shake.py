"""Each planted dependence on the surroundings is caught, and blamed on the right variation."""

import json
import os
import re
import subprocess
import sys

import pytest

from conform.dribble import pieces
from conform.shake.variations import all_variations
from scratch import CHECKOUT, python

LOCALES = {"locale-c", "locale-turkish", "locale-swedish", "locale-arabic", "charset-latin1"}
HEAP_READER = """
#include <stdio.h>
#include <stdlib.h>
int main(void) { printf("%d\\n", ((volatile char *)malloc(100))[50]); }
"""


def culprits(done):
    found = re.search(r"=== DEPENDS ON (.*?): ", done.stdout)
    assert found, done.stdout + done.stderr
    assert done.returncode == 1
    return set(found[1].split(", "))


@pytest.fixture
def fed(suite):
    suite.write("golden/one/input", "größer\n" * 50)
    suite.case("one/hello", "demo < input")
    return suite


def test_steady_port_passes_and_only_the_impossible_is_left_out(fed):
    fed.port("good", "cat; echo note >&2; echo x > file")
    done = fed.conform("shake")
    assert done.returncode == 0
    same = set(re.findall(r"^(\S+) +same$", done.stdout, re.MULTILINE))
    missed = {variation.name for variation in all_variations()} - same
    one_processor = {"one-cpu"} if len(os.sched_getaffinity(0)) == 1 else set()
    assert missed == {"hash-seed-1", "hash-seed-2", *one_processor}
    assert "Not applied to good: hash-seed-1, hash-seed-2: no `shake.hash-seed`" in done.stdout


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("locale decimal_point", {"locale-turkish", "locale-swedish"}),
        ("locale charmap", {"locale-c", "charset-latin1"}),
        ("locale yesexpr | grep -c ن", {"locale-arabic"}),
        ("date -d @0 +%z", {"time-zone"}),
        ("date -u +%Y", {"clock"}),
        ("pwd | tr -cd / | wc -c", {"directory"}),
        ("test -p /dev/stdout", {"output-to-file"}),
        ("dd bs=4096 count=1 status=none", {"dribbled-input"}),
    ],
)
def test_names_the_variation(fed, script, expected):
    fed.port("good", script)
    assert culprits(fed.conform("shake")) == expected


def test_processor_count(fed):
    fed.port("good", "nproc")
    done = fed.conform("shake", "--vary", "one-cpu")
    if len(os.sched_getaffinity(0)) == 1:
        assert "only one processor" in done.stdout
    else:
        assert culprits(done) == {"one-cpu"}


def test_uninitialised_memory(fed):
    fed.compiled_port("good", HEAP_READER)
    assert culprits(fed.conform("shake", "--vary", "heap", "--vary", "locale")) == {"heap"}


def test_flaky_port_is_not_blamed_on_a_variation(suite):
    suite.port("good", "echo $$")
    done = suite.conform("shake", "--repeat", "1", "--vary", "time-zone")
    assert done.returncode == 1
    assert "FLAKY: one/hello on good differs from itself with nothing varied" in done.stdout
    assert "DEPENDS" not in done.stdout


def test_port_that_always_crashes_is_not_steady(suite):
    suite.port("good", "kill -SEGV $$")
    done = suite.conform("shake", "--vary", "heap")
    assert (done.returncode, "BROKEN" in done.stdout) == (1, True)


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
    done = suite.conform("shake", "--vary", "hash-seed-1")
    assert done.returncode == 2
    assert re.search(f"Not applied to good: hash-seed-1: .*{reason}", done.stdout)


def test_missing_and_useless_tools_are_listed(suite):
    suite.write("tools/faketime", "#!/bin/sh\necho").chmod(0o755)
    done = suite.conform("shake", env={"PATH": str(suite.root / "tools")})
    assert "charset-latin1: localedef is not on PATH" in done.stdout
    assert "clock: it has no effect here" in done.stdout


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
    found = culprits(python("conform", "shake", "--port", name, "dice", cwd=tmp_path))
    assert caught <= found <= caught | LOCALES
