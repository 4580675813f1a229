"""What the launchers do to start a port sooner must neither show nor lapse unseen."""

import subprocess

import pytest

from launchers import CHECKOUT, Launcher, selected_ports


def only(name):
    return pytest.mark.parametrize("name", [name] if name in selected_ports() else [])


@only("java")
@pytest.mark.parametrize("variable", ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"])
@pytest.mark.parametrize("options", ["-XX:+UseSerialGC", "-Xmx16m"])
def test_java_options_in_the_environment_do_not_show(name, reference, tmp_path, variable, options):
    done = Launcher(name, tmp_path).run("--version", env={variable: options})
    assert (done.returncode, done.stdout, done.stderr) == (
        0,
        reference.run("--version").stdout,
        b"",
    )


@only("java")
@pytest.mark.parametrize("quote", ["", '"'])
def test_java_options_reach_the_machine_with_or_without_quotes(name, tmp_path, quote):
    options = f"-XX:+PrintCommandLineFlags {quote}-XX:+UseSerialGC{quote}"
    done = Launcher(name, tmp_path).run("--version", env={"JAVA_TOOL_OPTIONS": options})
    assert b"-XX:+UseSerialGC" in done.stdout


@only("java")
def test_java_takes_the_game_from_its_archive(name, tmp_path):
    log = {"JAVA_TOOL_OPTIONS": "-Xlog:class+load:file=classes.txt"}
    Launcher(name, tmp_path).run("--seed=3", "--memory-saves", commands=["end"], env=log)
    lines = (tmp_path / "classes.txt").read_text().splitlines()
    ours = [line for line in lines if "] cosmos." in line and "$$Lambda" not in line]
    assert ours
    assert [line for line in ours if "shared objects file" not in line] == []


@only("js")
def test_node_accepts_the_bytecode(name):
    script = """
        const read = (name) => fs.readFileSync(`build/js/cosmos.${name}`);
        new vm.Script(String(read('js')), { cachedData: read('bytecode') }).cachedDataRejected
    """
    command = [CHECKOUT / ".tools/bin/node", "-p", script]
    assert subprocess.check_output(command, cwd=CHECKOUT) == b"false\n"
