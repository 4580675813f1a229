"""Side by side."""

from html import unescape

import pytest

from browsing import CHECKOUT, SITE, press, visit
from conform_cosmos.sources import LANGUAGES, Sources
from cosmos_site.listings import Library

PHASES = [
    "ai.give_orders",
    "movement.move_fleets",
    "battle.resolve_battles",
    "economy.run_production",
]


@pytest.fixture(scope="module")
def library():
    return Library(CHECKOUT, LANGUAGES)


def reached(library, function):
    return {
        (call.name, *sorted({library.counterparts_of(each).href for each in call.targets}))
        for call in library.calls_in(function)
    }


def library_of(folder, port, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return Library(folder, [port])


@pytest.mark.parametrize("port", LANGUAGES)
def test_every_function_of_every_port_has_a_place_in_a_page_and_in_the_search(library, port):
    pages = {path.name: path.read_text(encoding="utf-8") for path in SITE.glob("read-*.html")}
    index = (SITE / "functions.js").read_text(encoding="utf-8")
    functions = Sources(CHECKOUT).functions(port)
    assert len(functions) > 300
    for function in functions:
        href = library.counterparts_of(function).href
        name, anchor = href.split("#")
        assert f'id="{anchor}"' in pages[name], href
        assert f"{function.path}:{function.first_line}<" in pages[name], href
        assert f'"{href}"' in index


@pytest.mark.parametrize("port", LANGUAGES)
def test_the_calls_of_a_real_function_lead_to_their_counterparts(library, port):
    (fight,) = library.find("combat.fight").by_port[port]
    assert ["read-rules-combat.html#fire"] in [hrefs for _, *hrefs in reached(library, fight)]
    (below,) = library.find("dice.below").by_port[port]
    assert [hrefs for _, *hrefs in reached(library, below)] == [["read-core-dice.html#draw"]]


@pytest.mark.parametrize("port", LANGUAGES)
def test_the_turn_links_to_its_phases(library, port):
    shown = [each for each in library.functions() if (each.port, each.unit) == (port, "rules/turn")]
    tables = [table for function in shown for table in library.tables_of(function)]
    html = "".join(map(library.listing, shown + tables))
    assert [name for name in PHASES if f'href="{library.find(name).href}"' not in html] == []


def test_a_port_that_lacks_a_function_is_entered_at_its_nearest_caller(tmp_path):
    chain = "static void c(void) {\n}\nstatic void b(void) {\n c();\n}\nvoid a(void) {\n b();\n}\n"
    files = {"c/rules/raid.c": chain, "python/cosmos/rules/raid.py": "def a():\n    pass\n"}
    library = library_of(tmp_path, "python", files)
    (caller,) = library.nearest_callers(library.find("raid.c"), "python")
    assert (caller.port, caller.name) == ("python", "a")


def test_a_call_of_the_standard_library_is_not_taken_for_the_ports_own(tmp_path):
    folder = "java/src/cosmos/rules"
    library = library_of(
        tmp_path,
        "java",
        {
            f"{folder}/Fleet.java": "class Fleet {\nint arm() {}\nint max() {}\nint toList() {}\n}",
            f"{folder}/Yard.java": "class Yard {\n void arm() {}\n}",
            f"{folder}/War.java": """class War {
                void own(Fleet fleet) { fleet.arm(); }
                void library(List<Fleet> list) { list.arm(); Math.max(); get().toList(); }
                void unknown(Yard yard) { find().arm(); }
            }""",
        },
    )
    calls = {
        name: reached(library, library.find(f"war.{name}").reference)
        for name in ("own", "library", "unknown")
    }
    assert calls == {
        "own": {("arm", "read-rules-fleet.html#arm")},
        "library": set(),
        "unknown": {("arm", "read-rules-fleet.html#arm", "read-rules-yard.html#arm")},
    }
    assert "?find=arm&in=java" in unescape(library.listing(library.find("war.unknown").reference))


def test_a_property_is_linked_and_a_variable_with_a_functions_name_is_not(tmp_path):
    source = (
        "class Fleet:\n    @property\n    def size(self):\n        pass\n"
        "def score():\n    pass\n"
        "def plain(fleet: Fleet, score: int):\n    print(score, fleet.size)\n"
        "def handed():\n    max([], key=score)\n"
    )
    library = library_of(tmp_path, "python", {"python/cosmos/rules/war.py": source})
    plain, handed = (library.find(f"war.{name}").reference for name in ("plain", "handed"))
    assert reached(library, plain) == {("size", "read-rules-war.html#size")}
    assert reached(library, handed) == {("score", "read-rules-war.html#score")}


def test_a_link_covers_the_call_and_not_its_name_in_a_text(tmp_path):
    source = 'def one():\n    pass\n\n\ndef two():\n    return "é <one()>", one()\n'
    library = library_of(tmp_path, "python", {"python/cosmos/rules/war.py": source})
    html = library.listing(library.find("war.two").reference)
    assert html.count("<a ") == 1
    assert '<a href="read-rules-war.html#one">one</a>()\n' in html
    assert "&lt;one()&gt;" in html


def test_the_address_holds_the_function_and_the_ports_through_a_search_and_a_call(page):
    visit(page, "read-rules-combat.html")
    page.get_by_role("checkbox", name="JavaScript").check()
    page.get_by_role("checkbox", name="C", exact=True).uncheck()
    page.fill("#search", "battle.ResolveBattles")
    page.keyboard.press("Enter")
    page.wait_for_url("**/read-rules-battle.html?ports=python+js#resolve_battles")
    assert page.locator("#resolve_battles pre:visible").all_text_contents() == [
        function.text for function in Sources(CHECKOUT, ["python", "js"]).find("resolve_battles")
    ]
    page.click("#resolve_battles [data-port=js] pre a:text-is('resolveBattle')")
    page.wait_for_url("**/read-rules-battle.html?ports=python+js#resolve_battle")
    page.evaluate("localStorage.clear()")
    page.reload()
    assert page.locator("#resolve_battle h3:visible").all_inner_texts() == ["Python", "JavaScript"]


def test_a_function_that_only_an_unticked_port_has_is_found_and_shown(page):
    visit(page, "read-rules-combat.html?ports=c,python")
    page.fill("#search", "Best.consider")
    page.keyboard.press("Enter")
    page.wait_for_url("**/read-core-best.html?ports=c+java+python#consider")
    assert "itsAppeal" in page.inner_text("#consider")
    visit(page, "read-rules-combat.html?find=<b>nothing")
    assert page.inner_text("#match-count") == "No function has such a name."


def test_three_ports_stand_abreast_and_a_wrapped_line_keeps_its_indentation(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    visit(page, "read-rules-combat.html?ports=c,java,python#fire")
    boxes = [each.bounding_box() for each in page.locator("#fire .columns > div:visible").all()]
    assert len(boxes) == 3
    assert len({box["y"] for box in boxes}) == 1
    rows = page.locator("#fire [data-port=c] .line", has_text="wounds[kind] +=").evaluate(
        """(line) => {
            const range = new Range();
            range.selectNodeContents(line);
            const boxes = [...range.getClientRects()].filter((box) => box.width > 0);
            const name = line.firstChild;
            range.setStart(name, name.data.search(/\\S/));
            const start = range.getClientRects()[0];
            return boxes.filter((box) => box.top > start.bottom - 2).map((box) => box.x - start.x);
        }"""
    )
    assert rows
    assert min(rows) > 0


def test_the_chosen_language_is_among_those_shown(page):
    visit(page, "index.html")
    press(page, "C#")
    page.get_by_role("link", name="Side by side").first.click()
    page.wait_for_url("**/read-rules-combat.html?ports=c+csharp")
