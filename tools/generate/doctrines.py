"""Holds the rivals' doctrines to the Python port's compiler, so that no sixth one is needed.

The compiler runs in a copy of the port that has the new tables. The port's own may be out of date
or broken, and nothing is written there until the data is known to be sound.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools.generate.editions import Edition
from tools.generate.messages import read_catalogue
from tools.generate.source import DataError

_PORT = "python/cosmos"
_CHECKOUT = Path(__file__).parents[2]
_LAYERS = (f"{_PORT}/core", f"{_PORT}/rules")

# Reads a list of sources, and prints the first mistake.
_COMPILE = """
import json, sys
from cosmos.rules.compiler import DoctrineError, compile_doctrine
for index, source in enumerate(json.load(sys.stdin)):
    try:
        compile_doctrine(source)
    except DoctrineError as error:
        print(json.dumps([index, error.mistake.name.lower(), *error.token]))
        break
"""


def _run_compiler(sources: Sequence[str], generated: Mapping[str, str]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        for layer in _LAYERS:
            shutil.copytree(_CHECKOUT / layer, Path(folder, layer))
        for name, text in generated.items():
            if name.startswith(_LAYERS):
                Path(folder, name).write_text(text, encoding="utf-8")
        shutil.copy(_CHECKOUT / _PORT / "__init__.py", Path(folder, _PORT))
        done = subprocess.run(
            [sys.executable, "-E", "-c", _COMPILE],
            cwd=Path(folder, _PORT).parent,
            input=json.dumps(sources),
            capture_output=True,
            text=True,
            check=False,
        )
    if done.returncode != 0:
        raise DataError(f"the Python port failed to compile the rivals' doctrines:\n{done.stderr}")
    return done.stdout


def check_doctrines(data: Path, editions: Sequence[Edition], generated: Mapping[str, str]) -> None:
    """`generated` has the text of the Python port's generated files, by their paths."""
    doctrines = [
        (f'{edition.file}: the doctrine of personality "{row["id"]}"', row["doctrine"])
        for edition in editions
        for row in edition.rules.tables["personality"].rows
        if row["doctrine"]
    ]
    if found := _run_compiler([source for _, source in doctrines], generated):
        index, mistake, word, line, column = json.loads(found)
        reason = read_catalogue(data / "messages/en.toml")[f"mistake.{mistake}"].format(word=word)
        place = f"line {line}, column {column}"
        raise DataError(f"{doctrines[index][0]} does not compile, at {place}: {reason}")
