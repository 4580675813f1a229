"""The lab's cases that load a save and type commands, for the stepper to follow."""

from pathlib import PurePosixPath
from typing import Any

from conform.cases import Case
from cosmos_site.lab.material import lab_cases


def scripts() -> dict[str, dict[str, Any]]:
    """By the case's id. site/browser/turn/scripts.js gives the type."""
    return {
        case.id: _script(case, word.removeprefix("--load="))
        for cases in lab_cases().values()
        for case in cases
        for word in case.arguments
        if word.startswith("--load=")
    }


def _script(case: Case, loaded: str) -> dict[str, Any]:
    files = {name: data.decode() for name, data in case.given_files().items()}
    slots = {
        PurePosixPath(name).stem.removeprefix("slot"): text
        for name, text in files.items()
        if name.startswith("saves/")
    }
    commands = (case.input_bytes() or b"").decode().splitlines()
    return {"saves": slots | {"named": files[loaded]}, "commands": commands}
