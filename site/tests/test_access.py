"""axe-core finds nothing serious. ALL_PAGES=1 also runs it on every page of Side by side."""

import os

from browsing import CHECKOUT, SITE, open_dialog, press, type_commands, visit

AXE = CHECKOUT / "site/node_modules/axe-core/axe.min.js"
RUN_AXE = """async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'], preload: false });
    return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`);
}"""


def findings(page):
    if page.evaluate("typeof axe") == "undefined":
        page.add_script_tag(path=AXE)
    return page.evaluate(RUN_AXE)


def test_every_page(page):
    names = sorted(path.name for path in SITE.glob("*.html"))
    # The reader's pages share one template, so one of them stands for all.
    if not os.environ.get("ALL_PAGES"):
        names = [name for name in names if not name.startswith("read-")] + ["read-core-dice.html"]
    found = {}
    for name in names:
        visit(page, name)
        found[name] = findings(page)
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_every_panel_and_dialog_of_the_play_page(page):
    visit(page, "play.html?seed=7&systems=8&empires=2&edition=2")
    type_commands(page, "auto 9", "war", "save 1")
    found = {}
    for tab in ["console", "planets", "research", "empires", "news"]:
        page.click(f"#tab-{tab}")
        found[tab] = findings(page)
    for dialog in ["New game", "Games", "Doctrine"]:
        open_dialog(page, dialog)
        found[dialog] = findings(page)
        press(page, "Close")
    type_commands(page, "auto 150")
    found["ending"] = findings(page)
    assert {name: faults for name, faults in found.items() if faults} == {}
    page.evaluate("document.querySelector('#ending .primary').replaceChildren()")
    assert [fault.partition(":")[0] for fault in findings(page)] == ["button-name"]
