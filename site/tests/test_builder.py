import pytest

from browsing import CHECKOUT
from cosmos_site.errors import BuildError
from cosmos_site.listings import Library
from cosmos_site.pages import open_press
from cosmos_site.steps import steps_of


@pytest.fixture(scope="module")
def press():
    return open_press(CHECKOUT, ["js"])


def render(press, folder, body):
    (folder / "01-trial.md").write_text(f"# Title\n\nThe lead.\n\n{body}\n")
    return press.render(folder / "01-trial.md").body


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("```code\ncombat.figth\n```", "no function combat.figth; the nearest are: fight"),
        ("[gone](function:combat.gone)", "no function combat.gone"),
        ("```run\ncosmos --nonsense | cat\n```", "ended with status 2, not 0"),
        ("```run status=1\ncosmos --version\n```", "ended with status 0, not 1"),
        ("```run\ncosmos --version | sed -n /gone/p\n```", "printed nothing"),
        ("```table\nunit id colour\n```", "has no 'colour'"),
        ("```file\ngone.txt\n```", "no file gone.txt"),
        ("```differences\nc: Bits.\n```", "says nothing of js"),
        ("```example\nsite/exercises/gone.py\n```", "no file site/exercises/gone.py"),
        ("```question\nWhat?\n$ echo 2\n+ `1` | So.\n- `2` | No.\n```", "printed `2`, not `1`"),
        ("```question\nWhat?\n- One | So.\n- Two | No.\n```", "exactly one answer"),
        ("```question\nWhat?\n+ One | So.\n- Two\n```", "two or more answers"),
        ("```lab\ngone\n```", "no exercise in code is named gone"),
        ("```c\nint pasted;\n```", "a block must be one of"),
        ("{{ gone_constant }}", "'gone_constant' is undefined"),
    ],
)
def test_a_stale_lesson_fails_the_build(press, tmp_path, body, cause):
    with pytest.raises(BuildError, match=f"01-trial.md: .*{cause}"):
        render(press, tmp_path, body)


def test_what_a_run_prints_stays_text(press, tmp_path):
    html = render(press, tmp_path, "```run\necho '<b>' | cosmos --checksum\n```")
    assert html.count("&lt;b&gt;") == 2
    assert "<b>" not in html


def test_a_function_that_one_port_lacks_fails_the_build(tmp_path):
    for name, text in {"c/rules/war.c": "void one(void) {}\n", "js/rules/war.js": ""}.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    with pytest.raises(BuildError, match="one is missing in js"):
        Library(tmp_path, ["js"]).find("war.one")


def test_a_port_may_do_without_a_helper_of_the_reference(tmp_path):
    for name, text in {
        "c/rules/war.c": "static void one(void) {}\n",
        "js/rules/war.js": "",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    assert Library(tmp_path, ["js"]).find("war.one").missing == ["js"]


def test_a_new_phase_must_be_described():
    with pytest.raises(BuildError, match="does not describe trade"):
        steps_of(["orders", "trade"])
