"""No game is lost: the list, the slots, files, two tabs, and storage that fails."""

import json
import re

import pytest
from playwright.sync_api import expect

from browsing import (
    CHECKOUT,
    FILL_STORAGE,
    MARKUP,
    WARNS_ON_LEAVING,
    await_storage,
    confirm,
    download,
    dump,
    import_save,
    last_answer,
    open_dialog,
    press,
    reference_dump,
    reference_save,
    second_tab,
    type_commands,
    visit,
    with_checksum,
)

BLOCK_STORAGE = """for (const area of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, area, { get() { throw new DOMException('', 'SecurityError'); } });
}"""
STORE = """(areas) => Object.entries(areas).forEach(([area, texts]) =>
    Object.entries(texts).forEach(([key, text]) => window[area].setItem(key, text)))"""
FIRST_RELEASE = CHECKOUT / "site/tests/first_release_storage.json"


def play(page, seed, *commands):
    visit(page, f"play.html?seed={seed}&edition=2")
    type_commands(page, *commands)


def expected(seed, *commands):
    return reference_dump(f"--seed={seed}", "--edition=2", commands=commands)


def listed(page):
    """The seed and turn of each game, the latest first."""
    open_dialog(page, "Games")
    names = page.locator("#game-list b").all_inner_texts()
    page.keyboard.press("Escape")
    return [tuple(map(int, re.findall(r"\d+", name))) for name in names]


def resume(page, seed, turn):
    open_dialog(page, "Games")
    press(page, f"Open: Seed {seed} · Turn {turn}")


def test_games_in_a_row_and_a_loaded_backup_all_stay_until_one_is_deleted(page):
    play(page, 101, "auto 3", "r stargate")
    play(page, 202, "end", "load backup")
    assert dump(page) == expected(101, "auto 3", "r stargate")
    play(page, 303, "end")
    page.reload()
    assert listed(page) == [(303, 2), (101, 4), (202, 2)]
    resume(page, 101, 4)
    page.reload()
    assert dump(page) == expected(101, "auto 3", "r stargate")
    open_dialog(page, "Games")
    row = page.locator("#game-list li", has_text="Seed 202")
    assert re.search(r"Edition 2 · normal · .*20\d\d.*\d:\d\d", row.inner_text())
    press(page, "Delete: Seed 202 · Turn 2")
    confirm(page, "Cancel")
    assert row.count() == 1
    press(page, "Delete: Seed 202 · Turn 2")
    confirm(page, "Delete")
    page.reload()
    assert listed(page) == [(303, 2), (101, 4)]


def test_two_tabs_keep_their_own_games_and_both_ends_of_a_shared_one(page):
    play(page, 101, "end")
    play(page, 202, "end")
    other = second_tab(page, "play.html")
    type_commands(other, "auto 2")
    await_storage(page, "turn=4")
    type_commands(page, "r beams")
    assert "goes on as a copy" in page.inner_text("#notice")
    await_storage(other, "researching=beams")
    type_commands(other, "end")
    await_storage(page, "turn=5")
    page.reload()
    assert dump(page) == expected(202, "end", "r beams")
    play(other, 303, "end")
    await_storage(page, "seed=303")
    type_commands(page, "auto 5")
    await_storage(other, "turn=7")
    other.reload()
    assert dump(other) == expected(303, "end")
    assert sorted(listed(other)) == [(101, 2), (202, 5), (202, 7), (303, 2)]


def test_loading_a_slot_keeps_the_running_game_and_saving_over_one_asks(page):
    play(page, 7, "end", "save 1", "auto 4")
    open_dialog(page, "Games")
    press(page, "Save: Slot 1")
    confirm(page, "Cancel")
    press(page, "Load: Slot 1")
    assert dump(page) == expected(7, "end")
    type_commands(page, "end")
    assert listed(page) == [(7, 3), (7, 6)]
    open_dialog(page, "Games")
    press(page, "Save: Slot 1")
    confirm(page, "Replace")
    assert "Turn 3" in page.inner_text("#slots")
    page.keyboard.press("Escape")
    type_commands(page, "end", "save 1")
    assert sorted(listed(page)) == [(7, 2), (7, 3), (7, 4), (7, 6)]


def test_what_the_first_release_kept_is_taken_over(page, tmp_path):
    """The file is what the site of commit 7fa378e left in Chromium after these two games."""
    first = reference_dump("--seed=101", "--fog=explore", commands=["auto 3"])
    stored = json.loads(FIRST_RELEASE.read_text(encoding="utf-8"))
    shared, own = stored["localStorage"], stored["sessionStorage"]
    (tmp_path / "mine.doctrine").write_text(shared["epic-cosmos.doctrine"], encoding="utf-8")
    second = reference_dump(
        *["--seed=202", "--systems=8", "--empires=2"],
        commands=["doctrine mine.doctrine", "auto 2", "r beams"],
        folder=tmp_path,
    )
    visit(page, "index.html")
    page.evaluate(STORE, stored)
    for _ in range(2):
        visit(page, "play.html")
    assert page.inner_text("#end-turn") == "Zug beenden"
    page.press("#command", "ArrowUp")
    assert page.input_value("#command") == "r beams"
    page.fill("#command", "")
    page.select_option("#language", "en")
    assert dump(page) == second

    open_dialog(page, "Doctrine")
    assert page.input_value("#doctrine-text") == shared["epic-cosmos.doctrine"]
    assert page.inner_text("#in-force") == "In force: mine."
    press(page, "Close")
    open_dialog(page, "Games")
    files = []
    for button in page.locator(".saves [title=Export]").all():
        with page.expect_download() as started:
            button.click()
        files.append(started.value.path().read_text(encoding="utf-8"))
    slots = [shared[f"epic-cosmos.slot.{slot}"] for slot in ("0", "backup", "2")]
    assert files == [own["epic-cosmos.game"], *slots]
    press(page, "Open: Seed 101 · Turn 4")
    assert dump(page) == first


def test_a_damaged_autosave_is_named_and_kept(page, tmp_path):
    damaged = reference_save(tmp_path, "--seed=8").replace(b"turn=1", b"turn=2")
    visit(page, "index.html")
    page.evaluate(STORE, {"localStorage": {"epic-cosmos.slot.0": damaged.decode()}})
    for _ in range(2):
        visit(page, "play.html")
        assert "could not be opened" in page.inner_text("#games-answer")
        assert "checksum mismatch" in page.inner_text("#games-answer")
        assert page.locator("#game-list b").all_inner_texts() == ["Damaged"]
    assert download(page, "Export: Damaged") == damaged
    press(page, "Close")
    type_commands(page, "end")
    open_dialog(page, "Games")
    assert page.locator("#game-list b").all_inner_texts()[1:] == ["Damaged"]


def test_a_game_goes_to_the_c_port_and_comes_back_to_stay(page, tmp_path):
    options = ["--seed=7", "--edition=2", "--fog=full"]
    visit(page, "play.html?seed=7&edition=2&fog=full")
    type_commands(page, "auto 5", "save 2")
    open_dialog(page, "Games")
    exported = download(page, "Export this game")
    assert exported == download(page, "Export: Slot 2")
    assert exported == reference_save(tmp_path, *options, commands=["auto 5"])
    (tmp_path / "page.sav").write_bytes(exported)
    onward = reference_save(tmp_path, f"--load={tmp_path}/page.sav", commands=["auto 4"])
    import_save(page, b"\xef\xbb\xbf" + onward.replace(b"\n", b"\r\n"))
    expect(page.locator("#games")).to_be_hidden()
    play(page, 8, "end")
    play(page, 9, "end")
    assert listed(page) == [(9, 2), (8, 2), (7, 10), (7, 6)]
    resume(page, 7, 10)
    assert dump(page) == reference_dump(*options, commands=["auto 9"])


def test_a_bad_file_is_refused_with_its_cause_and_markup_in_it_stays_text(page, tmp_path):
    good = reference_save(tmp_path, "--seed=8")
    lines = good.decode().splitlines()[:-1]
    play(page, 7, "col 6")
    open_dialog(page, "Games")
    answer = page.locator("#games-answer")
    for content, cause in [
        (b"", "not an Epic Cosmos save"),
        (good.replace(b"turn=1", b"turn=2"), "checksum"),
        (good.decode().encode("utf-16"), "UTF-16"),
        (b"x" * (2**20 + 1), "larger than 1 MiB"),
        (good.replace(b"version=1", f"version={MARKUP}".encode()), f"version {MARKUP}"),
    ]:
        import_save(page, content, name=f"{MARKUP}.sav".replace("/", " "))
        expect(answer).to_contain_text(cause)
    assert "<img src=x" in answer.inner_text()
    press(page, "Close")
    assert dump(page) == expected(7, "col 6")
    open_dialog(page, "Games")
    import_save(page, with_checksum([*lines[:2], f"summary={MARKUP}", *lines[3:]]))
    expect(page.locator("h1")).to_have_text("Seed 8 · Edition 1")
    assert page.locator("main img").count() == 0


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_storage_that_fails_is_named_and_every_game_can_still_be_exported(page, tmp_path, trouble):
    if trouble == "blocked":
        page.add_init_script(BLOCK_STORAGE)
    visit(page, "play.html?seed=7")
    if trouble == "full":
        assert page.is_hidden("#trouble")
        page.evaluate(FILL_STORAGE)
    type_commands(page, "auto 5", "save 1")
    assert f"storage is {trouble}" in page.inner_text("#trouble")
    assert "could not be written" in last_answer(page)
    open_dialog(page, "New game")
    page.fill("[name=seed]", "8")
    press(page, "Start")
    open_dialog(page, "Games")
    exported = download(page, "Export: Seed 7 · Turn 6")
    assert exported == reference_save(tmp_path, "--seed=7", commands=["auto 5"])
    assert page.evaluate(WARNS_ON_LEAVING)
    download(page, "Export this game")
    assert not page.evaluate(WARNS_ON_LEAVING)
    if trouble == "full":
        press(page, "Close")
        page.evaluate("localStorage.removeItem(0)")
        type_commands(page, "save 1")
        assert page.is_hidden("#trouble")
        page.reload()
        assert listed(page) == [(8, 1), (7, 6)]
