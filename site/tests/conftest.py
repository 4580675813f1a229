import os

import pytest
from playwright.sync_api import expect, sync_playwright

from browsing import CHECKOUT, PATIENCE_MS, SITE

BROWSERS = os.environ.get("BROWSERS", "").split() or ["firefox"]
LAUNCH_OPTIONS = {
    # This channel is a stock Firefox, where the default is Playwright's patched one. It takes
    # reduced motion from its preferences alone.
    "firefox": {"channel": "moz-firefox", "firefox_user_prefs": {"ui.prefersReducedMotion": 1}},
    "chromium": {"args": ["--disable-gpu"]},
}


@pytest.fixture(scope="session", params=BROWSERS)
def browser(request):
    if not (SITE / "index.html").exists():
        pytest.fail("the site is not built: run `make test-site`", pytrace=False)
    expect.set_options(timeout=PATIENCE_MS)
    name = request.param
    with sync_playwright() as playwright:
        program = CHECKOUT / ".tools/bin" / name
        yield playwright[name].launch(executable_path=program, **LAUNCH_OPTIONS[name])


@pytest.fixture
def faults():
    return []


@pytest.fixture
def page(browser, faults):
    """Every test also fails on a script's error, an alert, or a request that leaves the site."""
    context = browser.new_context(offline=True, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MS)

    def note_request(request):
        if not request.url.startswith((f"{SITE.as_uri()}/", "blob:")):
            faults.append(f"requested {request.url}")

    def note_dialog(dialog):
        if dialog.type != "beforeunload":
            faults.append(f"showed {dialog.type}")
        dialog.accept()

    def note_message(message):
        if message.type == "error":
            faults.append(message.text)

    context.on("request", note_request)
    context.on("dialog", note_dialog)
    context.on("console", note_message)
    context.on("weberror", lambda error: faults.append(str(error.error)))
    yield context.new_page()
    context.close()
    assert faults == []
