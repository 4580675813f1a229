"""Builds the site into build/site. Run it through `make site`, which provides its tools."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from conform.errors import ConformError
from conform_cosmos.sources import LANGUAGES
from cosmos_site.colouring import theme_css
from cosmos_site.errors import BuildError
from cosmos_site.lab.page import write_lab
from cosmos_site.pages import open_press, render_pages

ROOT = Path(__file__).resolve().parents[2]
OUTPUT = ROOT / "build/site"


def bundle(entry: str, target: Path) -> None:
    """Browsers refuse modules from file://, so each entry becomes one plain file."""
    command = ["site/node_modules/.bin/esbuild", entry, f"--outfile={target}"]
    command += ["--bundle", "--format=iife", "--charset=utf8", "--log-level=warning"]
    if subprocess.run(command, cwd=ROOT, check=False).returncode != 0:
        raise BuildError(f"esbuild could not bundle {entry}")


def build(ports: list[str], folder: Path) -> int:
    """Returns the number of pages."""
    press = open_press(ROOT, ports)
    pages = render_pages(press)
    folder.mkdir()
    write_lab(press.templates, folder)
    for name, html in pages.items():
        (folder / name).write_text(html, encoding="utf-8")
    (folder / "code.css").write_text(theme_css(), encoding="utf-8")
    shutil.copy(ROOT / "site/icon.svg", folder)
    bundle("site/browser/main.js", folder / "site.js")
    bundle("site/styles/site.css", folder / "site.css")
    bundle("site/styles/play.css", folder / "play.css")
    return len(list(folder.glob("*.html")))


def main() -> int:
    parser = argparse.ArgumentParser(prog="cosmos_site", description=__doc__)
    parser.add_argument("ports", nargs="+", help="the ports whose code is shown")
    asked = parser.parse_args().ports
    for port in asked:
        if port not in LANGUAGES:
            print(f"site: leaving out {port}, whose sources `conform show` cannot read")
    try:
        # A failed build leaves the last good site in place.
        with tempfile.TemporaryDirectory(dir=OUTPUT.parent) as scratch:
            count = build([port for port in LANGUAGES if port in asked], Path(scratch, "new"))
            if OUTPUT.exists():
                OUTPUT.rename(Path(scratch, "old"))
            Path(scratch, "new").rename(OUTPUT)
    except (BuildError, ConformError, OSError) as error:
        print(f"site: {error}", file=sys.stderr)
        return 1
    print(f"Built {count} pages. They need no server; open this in a browser:")
    print(f"  {(OUTPUT / 'index.html').as_uri()}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
