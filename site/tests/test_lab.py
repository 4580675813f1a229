"""The lab in a browser: JavaScript from file://, and Python from a server on the loopback."""

import io
import re
import subprocess
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from browsing import CHECKOUT, MARKUP, OVERFLOW, PHONE, SITE, download, press, reference, visit
from cosmos_site.workshop.assignments import assign
from cosmos_site.workshop.catalogue import find_task

PATIENCE_MS = 600_000  # Python starts slowly on a busy machine
JS_DICE, PYTHON_DICE = "js/core/dice.js", "python/cosmos/core/dice.py"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(self.path)


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=SITE)) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def source(path):
    return (CHECKOUT / path).read_text(encoding="utf-8")


def replace_file(page, path, text):
    page.select_option("#file", path)
    page.press(".cm-content", "ControlOrMeta+a")
    page.locator(".cm-content").evaluate(
        """(editor, text) => {
            const value = new DataTransfer();
            value.setData('text/plain', text);
            const event = new ClipboardEvent('paste', { bubbles: true, cancelable: true });
            editor.dispatchEvent(Object.defineProperty(event, 'clipboardData', { value }));
        }""",
        text,
    )


def write_body(page, name, port, body):
    """Returns the place of the body's first line, as the page words it."""
    assignment = assign(find_task(name), port)
    lines = assignment.source.split("\n")
    lines[assignment.line - 1] = body
    replace_file(page, assignment.path, "\n".join(lines))
    return f"{assignment.path}, line {assignment.line}"


def run(page, label="Run the cases"):
    press(page, label)
    expect(page.locator("#stop")).to_be_disabled(timeout=PATIENCE_MS)
    return page.text_content("#verdict")


def rows(page):
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    return page.locator("#report tbody tr").evaluate_all(cells)


def terminal_report(tmp_path, name, port):
    exercise = CHECKOUT / "build/bin/exercise"
    subprocess.run([exercise, "start", name, "--port", port, tmp_path], check=True)
    command = [exercise, "check", tmp_path, "--timeout=600"]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def test_the_unedited_port_passes_every_case(page):
    visit(page, "lab.html")
    verdict = run(page)
    count = page.locator("#cases [data-state=passes]").count()
    assert (verdict, count > 50) == (f"All {count} cases pass.", True)


def assert_located_as_the_harness_does(page, report):
    where = page.text_content("#report h2").removeprefix("First difference: ")
    assert re.fullmatch(r"turn \d+, phase [a-z]+", where)
    assert where in report
    assert f"`{rows(page)[0][0].partition(':')[0]}`" in report


def test_a_drift_opens_its_turn_in_the_stepper(page):
    visit(page, "lab.html?exercise=ending")
    write_body(page, "ending", "js", "return { kind: 'points', winner: 0, turn };")
    assert run(page).startswith("turn/conquest fails")
    assert page.text_content("#report h2") == "First difference: turn 1, phase victory"
    address = "turn.html#seed=7&turn=1&step=victory&mode=simulate&edition=1"
    assert page.get_attribute("#to-stepper", "href") == address


def test_a_drift_in_a_case_with_typed_commands_leads_to_its_code_and_its_turn(page):
    visit(page, "lab.html?exercise=bug-rule")
    assert run(page).startswith("play/endings/points fails")
    assert "Specification: 9. Victory" in page.text_content("#report")
    page.click("#phase-code button")
    assert "function checkVictory(" in page.text_content(".cm-activeLine")
    page.click("#to-stepper")
    page.wait_for_url("**/turn.html#case=play/endings/points&played=*&step=victory")
    assert page.text_content("#typed").endswith("load 2\nend")
    assert page.input_value("#turn") == "150"
    assert "victory: - → points,1,150" in page.text_content("#changes")


def test_a_name_is_found_in_any_file_and_in_any_spelling(page):
    visit(page, "lab.html?exercise=movement")
    for text, first_line in [("remove_empty_fleets", "function removeEmptyFleets("), (MARKUP,) * 2]:
        write_body(page, "movement", "js", f"// {MARKUP}")
        page.fill("#find", text)
        page.press("#find", "Enter")
        page.locator("#find-matches button").first.click()
        assert first_line in page.text_content(".cm-activeLine")
        assert first_line in page.locator("#find-matches code").first.text_content()


def test_a_drift_is_located_and_mending_it_is_remembered(page, tmp_path):
    visit(page, "lab.html?exercise=bug-order")
    assert "fails" in run(page)
    assert_located_as_the_harness_does(page, terminal_report(tmp_path, "bug-order", "js"))
    press(page, "Show hint 1 of 4")
    replace_file(page, "js/rules/movement.js", source("js/rules/movement.js"))
    assert run(page) == "All 4 cases pass."
    page.reload()
    expect(page.locator("#exercise option:checked")).to_contain_text("✓")
    expect(page.locator(".lab-hints li:visible")).to_have_count(1)
    assert run(page) == "All 4 cases pass."


def test_a_mistake_is_told_with_its_line(page):
    visit(page, "lab.html?exercise=movement")
    mistakes = {
        f"console.log('{MARKUP}'); throw new Error('{MARKUP}');": f"Error: {MARKUP}",
        "let twice; let twice;": "SyntaxError",
        "for (;;) { for (const each of world.empires) depart(world, each); }": "An endless loop",
        "again: while (true) continue again;": "An endless loop",
        "moveFleets(world); return;": "The code stopped with an error",
    }
    for body, told in mistakes.items():
        place = write_body(page, "movement", "js", body)
        assert "fails" in run(page)
        assert told in page.text_content("#report")
        assert page.text_content("#crash-place button") == place
        assert page.text_content("#printed-text") == (f"{MARKUP}\n" if MARKUP in body else "")
    page.select_option("#file", JS_DICE)
    page.click("#crash-place button")
    expect(page.locator(".cm-activeLine")).to_contain_text("moveFleets(world); return;")


def test_code_that_never_returns_can_be_stopped(page):
    visit(page, "lab.html?exercise=dice")
    write_body(
        page, "dice", "js", "const again = (n) => n && again(n - 1) + again(n - 1); again(99);"
    )
    press(page, "Run the cases")
    expect(page.locator("#verdict")).to_contain_text("Running")
    press(page, "Stop")
    expect(page.locator("#verdict")).to_have_text("Stopped.")
    press(page, "Run the cases")
    expect(page.locator("#verdict")).to_contain_text("Running")
    replace_file(page, JS_DICE, source(JS_DICE))
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.locator("#verdict")).to_have_text("All 4 cases pass.")


def test_edits_can_be_reset_brought_back_and_downloaded_for_the_terminal(page, tmp_path):
    visit(page, "lab.html?exercise=dice")
    expect(page.locator(".cm-activeLine")).to_be_in_viewport()
    mine = f"// Моят 🎲\n{source(JS_DICE)}"
    replace_file(page, JS_DICE, mine)
    press(page, "Reset all")
    expect(page.locator(".cm-content")).to_contain_text("draw is not written yet")
    press(page, "Undo the reset")
    page.reload()
    zipfile.ZipFile(io.BytesIO(download(page, "Download"))).extractall(tmp_path)
    copy = tmp_path / "cosmos-js-dice"
    assert (copy / JS_DICE).read_text(encoding="utf-8") == mine
    command = [CHECKOUT / "build/bin/exercise", "check", copy, "--timeout=600"]
    subprocess.run(command, env={"XDG_STATE_HOME": tmp_path, "PATH": "/usr/bin:/bin"}, check=True)


def test_edits_that_the_browser_will_not_keep_still_run_and_are_warned_of(page):
    page.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
    )
    visit(page, "lab.html?exercise=dice")
    replace_file(page, JS_DICE, source(JS_DICE))
    expect(page.locator("#storage-trouble")).to_contain_text("storage is full. Download")
    assert run(page) == "All 4 cases pass."


def test_a_second_tab_takes_up_the_edits_of_the_first(page):
    other = page.context.new_page()
    for tab in (other, page):
        visit(tab, "lab.html?exercise=dice")
    replace_file(page, JS_DICE, "// from the first tab")
    expect(other.locator(".cm-content")).to_have_text("// from the first tab")


def play_with_price(page, metal):
    page.select_option("#games", "50")
    page.select_option("#item", "mine")
    if metal:
        page.fill("#metal", metal)
    return run(page, "Set the price and play")


def test_a_price_moves_the_balance_table_and_the_cases_catch_it(page):
    visit(page, "lab.html")
    page.set_viewport_size(PHONE)
    assert play_with_price(page, "") == "0 of 50 games went differently."
    table = [line.split() for line in reference("--simulate=50", "--seed=1").splitlines()[3:6]]
    shares = [[f"The {row[0].lower()} wins", row[3], row[3]] for row in table]
    assert [row[:3] for row in rows(page)[:3]] == shares
    assert play_with_price(page, " 060") == "50 of 50 games went differently."
    assert any(row[3] != "0" for row in rows(page))
    assert page.evaluate(OVERFLOW) == 0
    assert run(page).startswith("turn/")
    assert "phase orders" in page.text_content("#report h2")
    assert page.evaluate(OVERFLOW) == 0
    play_with_price(page, "1e3")
    expect(page.locator("#price-complaint")).to_contain_text("metal must be a whole number")


def test_python_asks_for_a_server_from_a_file(page):
    visit(page, "lab.html?exercise=dice&port=python")
    expect(page.locator("#needs-server")).to_contain_text("make serve-site")
    assert "make serve-site" in run(page)


def test_python_is_loaded_on_demand_and_runs_the_real_port(browser, server, tmp_path):
    origin = f"http://127.0.0.1:{server.server_port}/"
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        requests, errors = [], []
        context.on("request", lambda request: requests.append(request.url))
        context.on("weberror", lambda error: errors.append(str(error.error)))
        page = context.new_page()
        page.goto(f"{origin}lab.html?exercise=dice&port=python")
        expect(page.locator("#needs-server")).to_be_hidden()
        assert not any("pyodide" in path for path in server.asked)
        mistakes = {
            "        print('hello'); return 1 // 0": "ZeroDivisionError",
            "        return (": "SyntaxError",
            "        while True: sum(n for n in range(9))": "An endless loop",
        }
        for body, told in mistakes.items():
            place = write_body(page, "dice", "python", body)
            assert "fails" in run(page)
            assert told in page.text_content("#report")
            assert page.text_content("#crash-place button") == place
            assert page.text_content("#printed-text") == ("hello\n" if "print" in body else "")
        assert "/pyodide/pyodide.asm.wasm" in server.asked

        page.select_option("#exercise", "bug-rule")
        assert "fails" in run(page)
        assert_located_as_the_harness_does(page, terminal_report(tmp_path, "bug-rule", "python"))
        path = "python/cosmos/rules/diplomacy.py"
        replace_file(page, path, source(path))
        assert run(page) == "All 4 cases pass."

        page.select_option("#exercise", "")
        assert play_with_price(page, "60") == "50 of 50 games went differently."
    assert [url for url in requests if not url.startswith((origin, "blob:"))] == []
    assert errors == []
