"""Driving the built site as a person would, from file://."""

import json
import subprocess
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
SITE = CHECKOUT / "build/site"
PATIENCE_MS = 120_000  # only a broken page uses it up
PHONE = {"width": 360, "height": 740}
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
FILL_STORAGE = """() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
        try { localStorage.setItem(key++, 'x'.repeat(size)); } catch { size >>= 1; }
    }
}"""
WARNS_ON_LEAVING = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
MARKUP = "<img/src=x/onerror=alert(1)><b>"


def visit(page, address):
    page.goto(f"{SITE.as_uri()}/{address}")


def type_commands(page, *commands):
    if not page.is_visible("#command"):
        page.click("#tab-console")
    page.focus("#command")
    for command in commands:
        page.keyboard.insert_text(command)
        page.keyboard.press("Enter")


def retype(page, selector, text):
    """In Firefox, `fill` adds to what a field for numbers holds."""
    page.press(selector, "ControlOrMeta+a")
    page.keyboard.type(text)


def paste(page, text):
    page.locator("#command").evaluate(
        """(field, text) => {
            const value = new DataTransfer();
            value.setData('text', text);
            // Firefox's constructor ignores the data that it is given.
            const event = new ClipboardEvent('paste');
            field.dispatchEvent(Object.defineProperty(event, 'clipboardData', { value }));
        }""",
        text,
    )


def transcript(page):
    return page.text_content("#transcript")


def last_answer(page):
    return page.locator("#transcript > span").last.text_content()


def dump(page):
    type_commands(page, "dump")
    return json.loads(transcript(page).splitlines()[-1])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def download(page, name):
    with page.expect_download() as started:
        press(page, name)
    return Path(started.value.path()).read_bytes()


def open_dialog(page, name):
    """From the Play page's menu, which a narrow window folds away."""
    if page.is_visible("#menu-opener"):
        page.click("#menu-opener")
    page.locator("#menu").get_by_role("button", name=name, exact=True).click()


def star(page, number):
    return page.locator(f'[data-system="{number}"]')


def command_button(page, command):
    return page.locator(f'[data-command="{command}"]')


def commands_given(page):
    return [line[2:] for line in transcript(page).splitlines() if line.startswith("> ")]


def confirm(page, answer):
    page.locator("dialog.question").get_by_role("button", name=answer, exact=True).click()


def second_tab(page, address):
    other = page.context.new_page()
    visit(other, address)
    return other


def await_storage(page, words):
    """Another tab's writes reach this one a moment later."""
    page.wait_for_function(
        "words => Object.values(localStorage).some((text) => text.includes(words))", arg=words
    )


def import_save(page, content, name="game.sav"):
    page.set_input_files("#import", {"name": name, "mimeType": "text/plain", "buffer": content})


def reference(*arguments, commands=(), folder=None):
    return subprocess.run(
        [CHECKOUT / "build/bin/cosmos-c", *arguments],
        input="".join(f"{command}\n" for command in commands),
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        check=True,
    ).stdout


def reference_dump(*arguments, commands=(), folder=None):
    output = reference("--memory-saves", *arguments, commands=[*commands, "dump"], folder=folder)
    return json.loads(output.splitlines()[-1])


def reference_save(folder, *options, commands=()):
    reference(*options, f"--saves={folder}", commands=[*commands, "save 1"])
    return (folder / "slot1.sav").read_bytes()


def with_checksum(lines):
    """A save of these lines, as the lesson's exercise would have it made."""
    body, total = "".join(f"{line}\n" for line in lines), 0
    for character in body:
        total = (total * 31 + ord(character)) % 1_000_000_007
    return f"{body}checksum={total}\n".encode()
