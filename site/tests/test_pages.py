import socket
from html.parser import HTMLParser
from urllib.parse import parse_qs, urlsplit

import pytest

from browsing import CHECKOUT, OVERFLOW, PHONE, SITE, press, reference, retype, visit
from conform_cosmos.sources import Sources


class Outline(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links = [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.ids += [value for name, value in attrs if name == "id"]
        self.links += [value for name, value in attrs if name in ("href", "src")]


@pytest.fixture(scope="module")
def outlines():
    return {path.name: Outline(path) for path in SITE.glob("*.html")}


def test_every_link_leads_somewhere_in_the_site_and_every_page_is_linked(outlines):
    reached = set()
    for name, outline in outlines.items():
        assert len(outline.ids) == len(set(outline.ids)), name
        for link in outline.links:
            parts = urlsplit(link)
            target = parts.path or name
            assert not parts.scheme, (name, link)
            assert (SITE / target).parent == SITE, (name, link)
            assert (SITE / target).is_file(), (name, link)
            if target == "turn.html" and "=" in parts.fragment:
                # The stepper keeps its place there.
                assert parse_qs(parts.fragment).keys() >= {"seed", "turn", "step"}, (name, link)
            else:
                assert not parts.fragment or parts.fragment in outlines[target].ids, (name, link)
            reached |= {target} - {name}
    assert reached >= {"index.html", *outlines}


def test_no_file_names_the_place_where_it_was_built():
    files = [path for path in SITE.rglob("*") if path.is_file()]
    assert files
    assert [path.name for path in files if bytes(CHECKOUT) in path.read_bytes()] == []


def test_no_page_scrolls_sideways_on_a_phone(page, outlines):
    page.set_viewport_size(PHONE)
    # The reader's pages share one layout; the one with the longest name in it stands for all.
    readers = [name for name in outlines if name.startswith("read-")]
    widest = max(readers, key=lambda name: max(map(len, outlines[name].ids)))
    for name in [*(outlines.keys() - set(readers)), widest]:
        visit(page, name)
        assert page.evaluate(OVERFLOW) == 0, name


def test_a_lesson_shows_a_real_run_and_keeps_the_chosen_language(page):
    visit(page, "index.html")
    press(page, "Java")
    visit(page, "lesson-galaxy.html")
    assert reference("--seed=7", "--rng=3") in page.inner_text("main")
    (function,) = Sources(CHECKOUT, ["java"]).find("generate_galaxy")
    assert function.text in page.locator(".listing pre:visible").all_text_contents()
    retype(page, "#seed", "19")
    assert page.locator(".star").count() == reference("--seed=19", "--galaxy").count("system.")


def test_the_game_on_the_home_page_moves_only_when_asked_if_motion_is_reduced(page):
    page.clock.install()
    visit(page, "index.html")
    still = page.inner_text("#caption")
    page.clock.run_for(5000)
    assert page.inner_text("#caption") == still
    press(page, "Resume")
    page.clock.run_for(5000)
    assert page.inner_text("#caption") != still


def test_every_browser_reports_what_the_fixture_watches_for(page, faults):
    visit(page, "index.html")
    with socket.create_server(("127.0.0.1", 0)) as server:
        check_reports(page, faults, f"http://127.0.0.1:{server.getsockname()[1]}/outside.png")
    page.close()
    faults.clear()


def check_reports(page, faults, outside):
    page.evaluate(
        """(outside) => {
            console.error('logged');
            setTimeout(() => { throw new Error('thrown'); });
            alert('shown');
            new Image().src = outside;
        }""",
        outside,
    )
    expected = ["logged", "thrown", "showed alert", f"requested {outside}"]
    for _ in range(1000):
        if not (unseen := [words for words in expected if words not in " ".join(faults)]):
            break
        page.wait_for_timeout(20)
    assert unseen == []
