"""The lessons as they were built, and typed again as a reader would."""

import re
import subprocess
from html import unescape

import pytest

from browsing import CHECKOUT, PHONE, press, visit
from conform_cosmos.sources import LANGUAGES
from conform_cosmos.sources.catalogue import source_files
from cosmos_site.exercises import EXERCISES
from cosmos_site.listings import Library
from cosmos_site.runs import SETUP, fresh_environment
from cosmos_site.workshop.catalogue import load_tasks
from typing_along import LESSONS, commands_in, html_of, type_in_order

WATCHED = ("c/rules", "data", "site/examples", "site/exercises", "site/lessons")


def checkout_state():
    files = [path for folder in WATCHED for path in (CHECKOUT / folder).rglob("*")]
    names = [path.name for path in CHECKOUT.iterdir() if not path.name.startswith(".")]
    return sorted(names), {path: path.read_bytes() for path in files if path.is_file()}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home").resolve()


@pytest.fixture(scope="module")
def typed(home):
    shown = [run for name in LESSONS for run in commands_in(html_of(name), "python")]
    before = checkout_state()
    done = type_in_order([run.command for run in shown], home)
    assert checkout_state() == before
    return shown, done


def test_every_command_works_in_order_in_a_fresh_shell_and_prints_what_is_shown(typed):
    shown, done = typed
    assert len(shown) > 3 * len(LESSONS)
    assert [pair for pair in zip(done, shown, strict=True) if pair[0] != pair[1]] == []


def test_the_editions_exercise_judges_the_program_that_the_lesson_builds(typed, home):
    def exercise(*words):
        done = subprocess.run(
            [CHECKOUT / "build/bin/exercise", "editions", *words],
            cwd=home / "cosmos-lessons",
            env=fresh_environment(home),
            capture_output=True,
            text=True,
            check=False,
        )
        return done.returncode, done.stdout

    status, words = exercise("my-game/c/build/cosmos", "7")
    assert (status, "and must end 120" in words) == (1, True), words
    status, words = exercise("my-game/c/build/cosmos --seed=8", "7")
    assert (status, "plays edition 1 differently" in words) == (1, True), words
    solution = (
        r"base = 1\n[tables.tech.stargate]\ncost = 150\n[tables.tech.wormholes]\ncost = 100\n"
    )
    runs = type_in_order(
        [
            f"printf '{solution}' > my-game/data/editions/8.toml",
            "(cd my-game && python3 -m tools.generate c/)",
            "make -s -C my-game/c CFLAGS=-O0 LIBEDIT=no",
        ],
        home,
    )
    assert [run.status for run in runs] == [0, 0, 0], runs
    status, words = exercise("my-game/c/build/cosmos", "8")
    assert (status, words[:6]) == (0, "Right:"), words


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_all_its_parts_in_every_language(name):
    html = html_of(name)
    assert all(line in unescape(html) for line in SETUP)
    assert "<h2>The problem</h2>" in html
    assert 'data-example="java"' in html
    assert html.count('class="question"') >= 2
    assert f"exercise {name} {EXERCISES[name].answer}" in unescape(html)
    assert 'class="absent"' not in html


@pytest.mark.parametrize("port", LANGUAGES)
def test_the_code_that_a_note_quotes_is_in_that_port(port):
    folders = {path.parent for path in source_files(CHECKOUT, [port])[port]}
    suffixes = LANGUAGES[port].suffixes
    paths = [path for folder in folders for path in folder.iterdir() if path.suffix in suffixes]
    sources = "".join(path.read_text(encoding="utf-8") for path in paths)
    quoted = [
        (lesson.name, " ".join(code.split()))
        for lesson in CHECKOUT.glob("site/lessons/*.md")
        for note in re.findall(rf"(?m)^{port}: .+(?:\n .+)*", lesson.read_text(encoding="utf-8"))
        for code in re.findall(r"`([^`]+)`", note)
    ]
    assert len(quoted) > len(LESSONS)
    assert [(name, code) for name, code in quoted if code not in sources] == []


def test_a_function_that_a_lesson_links_to_is_there_in_every_port():
    library = Library(CHECKOUT, LANGUAGES)
    texts = [path.read_text(encoding="utf-8") for path in CHECKOUT.glob("site/lessons/*.md")]
    names = set(re.findall(r"\(function:([\w.]+)\)", "".join(texts)))
    assert "battle.resolve_battle" in names
    pairs = [(name, port) for name in sorted(names) for port in LANGUAGES]
    assert [pair for pair in pairs if not library.in_port(library.find(pair[0]), pair[1])] == []


def test_a_reader_of_java_gets_java_and_has_a_wrong_answer_explained(page):
    page.set_viewport_size(PHONE)
    visit(page, "lessons.html")
    press(page, "Java")
    # A browser may give each file a storage of its own, so the link must carry the choice.
    page.evaluate("localStorage.clear()")
    page.get_by_role("link", name="The galaxy").click()
    page.wait_for_url("**/lesson-galaxy.html")
    shown = page.inner_text("main")
    assert "java Stars.java" in shown
    assert "python3" not in shown
    assert "private Galaxy(" in shown
    assert "Not this one." not in shown
    notes = page.locator(".differences > div").all()
    assert (
        min(notes, key=lambda note: note.bounding_box()["y"]).get_attribute("data-note") == "java"
    )
    question = page.locator(".question").first
    assert "same" not in question.locator("pre").inner_text().splitlines()
    question.locator("summary", has_text="different").press("Enter")
    assert "Not this one. That would be so if" in question.inner_text()


def test_the_commands_that_start_an_exercise_in_code_work_from_the_lessons_folder(tmp_path):
    block = re.search(
        r'<pre class="run" data-language="python".*?</pre>', html_of("turn"), re.DOTALL
    )
    start, check, hint = type_in_order(re.findall(r'"typed">(.*?)<', block[0]), tmp_path)
    assert (start.status, check.status, hint.status) == (0, 1, 0), (start, check, hint)


def test_every_exercise_in_code_is_set_by_a_lesson():
    linked = re.findall(r"lab\.html\?exercise=([\w-]+)", "".join(map(html_of, LESSONS)))
    assert sorted(linked) == sorted(load_tasks())
