"""Replacing several files as one, so that a case is never half old and half new.

The new files are written into a hidden folder, and then a list of their places. Once that list
exists, whoever finds the folder can finish the work.
"""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from conform.process import signals_deferred
from conform.scratch import remove_folder
from conform.trees import write_tree

STAGING = ".conform-bless"
_PLACES = "places.json"


def rewrite(folder: Path, names: Iterable[str], files: Mapping[str, bytes]) -> None:
    """Make each of `names`, a file or a whole folder relative to `folder`, what `files` says."""
    staging = folder / STAGING
    with signals_deferred():
        finish_rewrite(folder)
        remove_folder(str(staging))
        try:
            staging.mkdir()
            places = []
            for number, name in enumerate(names):
                own = {
                    f"{number}{path[len(name) :]}": data
                    for path, data in files.items()
                    if path == name or path.startswith(f"{name}/")
                }
                write_tree(staging, own)
                places.append((name, bool(own)))
            (staging / "draft").write_text(json.dumps(places), encoding="ascii")
            (staging / "draft").rename(staging / _PLACES)
        except OSError:
            remove_folder(str(staging))
            raise
        finish_rewrite(folder)


def finish_rewrite(folder: Path) -> None:
    """Complete a rewrite in `folder` that was killed after its files were all written."""
    staging = folder / STAGING
    try:
        places = json.loads((staging / _PLACES).read_bytes())
    except FileNotFoundError:
        return
    for number, (name, wanted) in enumerate(places):
        staged, target = staging / str(number), folder / name
        if wanted and not os.path.lexists(staged):
            continue
        if not wanted or target.is_dir():
            with suppress(FileNotFoundError):
                target.rename(staging / f"old{number}")
        if wanted:
            target.parent.mkdir(parents=True, exist_ok=True)
            # An expected file that is a link stays one.
            staged.replace(target.resolve())
    (staging / _PLACES).unlink()
    remove_folder(str(staging))
