"""The Play page in every window and language, and its map's camera."""

import re

import pytest

from browsing import dump, press, star, type_commands, visit

SIZES = [(390, 720), (1024, 768), (1280, 800), (1366, 650)]
LANGUAGES = ["en", "de", "es", "bg"]
SPELLED_AS_IN_ENGLISH = {
    "de": "bomber edition fort gas lyra mine name normal orion slot terraforming text union vega",
    "es": "arena dice gas interceptor metal normal vega",
}

# Opens each panel and dialog in turn, and gathers what `inspect` returns there.
TOUR = """async (inspect) => {
    const found = [];
    const openers = document.querySelectorAll('.panel-tabs button:not(#tab-console), #menu button');
    for (const opener of openers) {
        opener.click();
        found.push(...inspect());
        document.querySelector('dialog[open]')?.close();
    }
    return found;
}"""
FLAWS = """() => {
    const flaws = [];
    const note = (flaw, element) => flaws.push(`${flaw}: ${element.outerHTML.slice(0, 90)}`);
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) flaws.push('the page scrolls');
    for (const element of document.querySelectorAll('body *')) {
        if (!element.checkVisibility() || element.closest('.skip, .unseen, .brand')) continue;
        if (innerWidth < 860 && element.closest('.title')) continue;
        const hasText = [...element.childNodes]
            .some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
        const scale = element.getScreenCTM?.().a ?? 1;
        if (hasText && parseFloat(getComputedStyle(element).fontSize) * scale < 11.99) {
            note('small', element);
        }
        if (element.closest('svg, pre, textarea')) continue;
        const { left, right } = element.getBoundingClientRect();
        if (left < 0 || right > innerWidth + 0.5) note('outside', element);
        const { clientWidth, clientHeight } = element;
        if (clientWidth > 0 && element.scrollWidth > clientWidth + 1) note('cut', element);
        if (element.matches('button') && element.scrollHeight > clientHeight + 1) {
            note('cut', element);
        }
    }
    for (const element of document.querySelectorAll('.sky, #answer, #end-turn, #panel')) {
        const { top, bottom, height } = element.getBoundingClientRect();
        const least = element.matches('.sky, #panel') ? 200 : 0;
        if (top < 0 || bottom > innerHeight || height < least) note('out of view', element);
    }
    return flaws;
}"""
WORDS = """() => [
    document.title,
    ...[...document.querySelectorAll('.masthead nav, .hud, .title, #panel, .bar, dialog[open]')]
        .map((part) => part.innerText),
    ...[...document.querySelectorAll('[aria-label], [title], [placeholder]')]
        .flatMap((each) => [each.ariaLabel ?? '', each.title ?? '', each.placeholder ?? '']),
]"""


def tour(page, inspect):
    return page.evaluate(f"({TOUR})({inspect})")


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    # The map learns of its new size while a frame is drawn.
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def offset(page, number):
    """Of a star from the middle of the map, in pixels."""
    sky, core = (
        page.locator("#galaxy").bounding_box(),
        star(page, number).locator(".core").bounding_box(),
    )
    return [
        core[start] + core[size] / 2 - sky[start] - sky[size] / 2
        for start, size in (("x", "width"), ("y", "height"))
    ]


def speak(page, language):
    page.locator("#language").evaluate(
        "(list, value) => Object.assign(list, { value }).dispatchEvent(new Event('change'))",
        language,
    )


def test_nothing_is_small_or_cut_off_at_any_size_or_in_any_language(page):
    """Late in a game, the numbers are at their longest."""
    visit(page, "play.html?seed=7&empires=4&edition=2")
    type_commands(page, "auto 45", "war d", "save 1")
    found = {}
    for language in LANGUAGES:
        speak(page, language)
        for size in SIZES:
            resize(page, *size)
            found[language, size] = set(tour(page, FLAWS))
    type_commands(page, "auto 150")
    assert page.is_visible("#ending")
    for size in SIZES:
        resize(page, *size)
        found["ending", size] = set(page.evaluate(FLAWS))
    assert {place: flaws for place, flaws in found.items() if flaws} == {}


def test_the_pages_own_words_follow_the_language(page):
    visit(page, "play.html?seed=7&empires=4&edition=2")
    type_commands(page, "auto 14", "war d", "save 1")
    words = {}
    for language in LANGUAGES:
        speak(page, language)
        assert page.get_attribute("html", "lang") == language
        words[language] = set(re.findall(r"\b[A-Za-z]{3,}\b", " ".join(tour(page, WORDS))))
    stars = {system["name"] for system in dump(page)["systems"]}
    names = {"Epic", "Cosmos", "English", "Deutsch", "III", *stars}
    commands = {"help", "battle", "forecast", "peace"}
    doctrines = {"mine", "analyst", "duellist", "gambler", "raider", "steady"}
    untranslated = names | commands | doctrines
    assert {"Turn", "Produced", "Settle"} <= words["en"]
    assert words["bg"] - untranslated == set()
    for language, alike in SPELLED_AS_IN_ENGLISH.items():
        shared = (words[language] & words["en"]) - untranslated
        assert {word.lower() for word in shared} - set(alike.split()) == set(), language


def test_the_map_pans_zooms_goes_home_and_follows_commands(page):
    resize(page, 390, 720)
    visit(page, "play.html?seed=7&systems=200&edition=2")
    home = int(page.get_attribute('.star[aria-pressed="true"]', "data-system"))
    start = offset(page, home)
    assert abs(start[0]) < 180
    assert abs(start[1]) < 100
    for command, number in [("map 150", 150), ("sys 77", 77)]:
        type_commands(page, command)
        assert offset(page, number) == pytest.approx([0, 0], abs=20)
        assert star(page, number).get_attribute("aria-pressed") == "true"
    x, y = offset(page, 77)
    page.mouse.move(200, 200)
    page.mouse.down()
    page.mouse.move(140, 160, steps=2)
    page.mouse.up()
    assert offset(page, 77) == pytest.approx([x - 60, y - 40], abs=1)
    assert star(page, 77).get_attribute("aria-pressed") == "true"
    press(page, "Zoom in")
    assert offset(page, 77)[1] == pytest.approx(-40 * 1.4, abs=1)
    page.mouse.move(200, 200)
    page.mouse.wheel(0, 300)
    page.wait_for_function("!document.querySelector('.planet')")
    press(page, "Whole galaxy")
    assert (
        page.locator(".core").evaluate_all(
            """cores => cores.filter((core) => {
            const { x, y } = core.getBoundingClientRect();
            return document.elementFromPoint(x, y)?.closest('#galaxy');
        }).length"""
        )
        == 200
    )
    press(page, "Home system")
    assert offset(page, home) == pytest.approx(start, abs=1)
