import pytest
from playwright.sync_api import expect

from browsing import (
    MARKUP,
    download,
    dump,
    import_save,
    last_answer,
    press,
    reference,
    reference_dump,
    type_commands,
    visit,
    with_checksum,
)

FILL_STORAGE = """() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
        try { localStorage.setItem(key++, 'x'.repeat(size)); } catch { size >>= 1; }
    }
}"""
BLOCK_STORAGE = """for (const area of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, area, { get() { throw new DOMException('', 'SecurityError'); } });
}"""


def reference_save(folder, *options, commands):
    reference(*options, f"--saves={folder}", commands=[*commands, "save 1"])
    return (folder / "slot1.sav").read_bytes()


def test_a_slot_and_the_running_game_survive_a_reload(page):
    visit(page, "play.html?seed=7")
    type_commands(page, "auto 3", "save 1", "end", "r beams")
    page.reload()
    assert dump(page) == reference_dump("--seed=7", commands=["auto 3", "end", "r beams"])
    type_commands(page, "end", "load backup")
    assert "there is no such file" in last_answer(page)
    press(page, "Saves")
    press(page, "Load: Slot 1")
    page.keyboard.press("Escape")
    assert dump(page) == reference_dump("--seed=7", commands=["auto 3"])


def test_a_new_tab_resumes_the_autosave_and_another_game_backs_it_up(page):
    visit(page, "play.html?seed=7")
    type_commands(page, "auto 3")
    other = page.context.new_page()
    visit(other, "play.html")
    assert dump(other) == reference_dump("--seed=7", commands=["auto 3"])
    page.evaluate("addEventListener('storage', ({ key }) => (window.heard ||= key.endsWith('.0')))")
    visit(other, "play.html?seed=8")
    type_commands(other, "end")
    page.wait_for_function("window.heard")
    type_commands(page, "end", "load backup")
    assert dump(page) == reference_dump("--seed=8", commands=["end"])


def test_a_game_goes_to_the_c_port_and_comes_back(page, tmp_path):
    visit(page, "play.html?seed=7&fog=full")
    type_commands(page, "auto 9", "save 2")
    press(page, "Saves")
    exported = download(page, "Export this game")
    assert exported == download(page, "Export: Slot 2")
    assert exported == reference_save(tmp_path, "--seed=7", "--fog=full", commands=["auto 9"])
    (tmp_path / "page.sav").write_bytes(exported)
    onward = reference_save(tmp_path, f"--load={tmp_path}/page.sav", commands=["auto 9"])
    import_save(page, onward)
    expect(page.locator("#saves")).to_be_hidden()
    type_commands(page, "auto 9")
    assert dump(page) == reference_dump("--seed=7", "--fog=full", commands=["auto 27"])


def test_a_bad_file_is_refused_with_its_cause_and_markup_in_it_stays_text(page, tmp_path):
    good = reference_save(tmp_path, "--seed=8", commands=[])
    lines = good.decode().splitlines()[:-1]
    visit(page, "play.html?seed=7")
    type_commands(page, "col 6")
    press(page, "Saves")
    answer = page.locator("#saves-answer")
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
    marked = with_checksum([*lines[:2], f"summary={MARKUP}", *lines[3:]])
    page.evaluate("text => localStorage.setItem('epic-cosmos.slot.1', text)", marked.decode())
    press(page, "Save: Slot 2")
    assert MARKUP in page.inner_text("#slots")
    press(page, "Close")
    assert dump(page) == reference_dump("--seed=7", commands=["col 6"])
    import_save(page, marked)
    expect(page.locator("#seed-shown")).to_have_text("Seed 8")
    assert page.locator("main img").count() == 0


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_storage_that_fails_is_named_and_the_game_can_still_be_exported(page, tmp_path, trouble):
    if trouble == "blocked":
        page.add_init_script(BLOCK_STORAGE)
    visit(page, "play.html?seed=7")
    if trouble == "full":
        type_commands(page, "save 1")
        assert page.is_hidden("#trouble")
        page.evaluate(FILL_STORAGE)
    type_commands(page, "auto 5", "save 1")
    assert f"storage is {trouble}" in page.inner_text("#trouble")
    assert "Saved" not in last_answer(page)
    warns = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert page.evaluate(warns)
    exported = download(page, "Export this game")
    assert exported == reference_save(tmp_path, "--seed=7", commands=["auto 5"])
    assert not page.evaluate(warns)
    if trouble == "full":
        type_commands(page, "load 1")
        assert dump(page) == reference_dump("--seed=7")
