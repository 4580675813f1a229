"""`make portability`, on a checkout whose whole game is a few lines of C."""

import shutil
import subprocess
import sys

import pytest

from scratch import CHECKOUT, clean_environment

FILES = ("Makefile", "mk/setup.mk", "mk/portability.mk", "c/Makefile", "tools/provision.py")
DEPENDS_ON_THE_BUILD = """
#include <stdio.h>
int main(void) {
#ifdef __OPTIMIZE__
    puts("hello optimiser");
#else
    puts("hello world");
#endif
}
"""


@pytest.fixture
def make(suite, tmp_path):
    suite.root = tmp_path / "checkout"
    for name in (*FILES, "requirements/toolchains.toml"):
        suite.write(name, (CHECKOUT / name).read_bytes())
    suite.write("mk/c.mk", "ALL_PORTS += c\n")
    suite.write("c/cli/main.c", DEPENDS_ON_THE_BUILD)
    suite.case("one/hello", "demo", out="hello world\n")
    suite.save()

    def run(variants, **env):
        conform = f"CONFORM={CHECKOUT / 'build/bin/conform'}"
        words = ["portability", f"VARIANTS={variants}", conform, f"PYTHON={sys.executable}"]
        return subprocess.run(
            [shutil.which("make"), *words, "PORTS=c", "EVERY_EDITION="],
            cwd=suite.root,
            env=clean_environment(MAKEFLAGS="", INSTALL_SYSTEM_PACKAGES="no", **env),
            capture_output=True,
            text=True,
            check=False,
        )

    return run


def test_a_variant_that_differs_fails_and_the_rest_still_run(make):
    assert "every case passed for gcc-O0" in make("gcc-O0").stdout
    done = make("gcc-O3 gcc-O0")
    assert done.returncode != 0
    assert "+hello optimiser" in done.stdout
    assert "1 passed, 0 failed" in done.stdout
    assert "every case passed" not in done.stdout


def test_a_missing_compiler_fails_and_says_what_to_install(make, tmp_path):
    (tmp_path / "path").mkdir()
    (tmp_path / "path/echo").symlink_to(shutil.which("echo"))
    done = make("big-endian 32-bit", PATH=str(tmp_path / "path"))
    assert done.returncode != 0
    assert "apt-get install gcc-s390x-linux-gnu" in done.stderr
    assert "apt-get install gcc-i686-linux-gnu" in done.stderr


@pytest.mark.parametrize(("variants", "message"), [("", "is empty"), ("pdp", "no variant")])
def test_no_variant_is_no_pass(make, variants, message):
    done = make(variants)
    assert done.returncode != 0
    assert message in done.stderr
