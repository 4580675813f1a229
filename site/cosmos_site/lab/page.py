"""Writes the lab's page, its scripts and Pyodide into the site."""

import shutil
import subprocess
from pathlib import Path

from jinja2 import Environment

from conform_cosmos.locate.places import PHASES
from conform_cosmos.sources import LANGUAGES
from cosmos_site.errors import BuildError
from cosmos_site.exercises.judging import ROOT
from cosmos_site.lab.material import BALANCE_GAMES, gather, priced_items
from cosmos_site.lab.prose import anchor_of, spec_section, to_html
from cosmos_site.workshop.assignments import assign
from cosmos_site.workshop.catalogue import load_tasks

LAB_PORTS = ("js", "python")
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def write_lab(templates: Environment, folder: Path) -> None:
    tasks = load_tasks().values()
    assignments = {port: [assign(task, port) for task in tasks] for port in LAB_PORTS}
    # From file:// a worker can only be made from text, so the page carries this one.
    material = gather(assignments, js_worker=_bundled("js-worker.js", "iife"))
    html = templates.get_template("lab.html.j2").render(
        tasks=tasks,
        assignments=assignments,
        ports=LANGUAGES,
        material=material,
        priced_items=priced_items(),
        balance_games=BALANCE_GAMES,
        phase_sections={
            phase: f"{place.page}#{anchor_of(place.heading)}" for phase, place in PHASES.items()
        },
        to_html=to_html,
        spec_section=spec_section,
    )
    files = {
        "lab.html": html,
        "lab.js": _bundled("main.js", "iife"),
        "lab-python.js": _bundled("python-worker.js", "esm"),
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    (folder / "pyodide").mkdir()
    for name in _PYODIDE_FILES:
        shutil.copyfile(ROOT / "site/node_modules/pyodide" / name, folder / "pyodide" / name)


def _bundled(entry: str, form: str) -> str:
    command = ["site/node_modules/.bin/esbuild", f"site/browser/lab/{entry}", f"--format={form}"]
    command += ["--bundle", "--minify", "--log-level=warning"]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if done.returncode != 0:
        raise BuildError(f"esbuild could not bundle {entry}")
    return done.stdout
