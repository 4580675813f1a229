"""The five ports' source files, and looking functions up in them."""

from collections.abc import Iterable
from pathlib import Path

from conform.errors import ConformError
from conform.sources.catalogue import Catalogue
from conform_cosmos.sources.languages import LANGUAGES, ROOMS, Language


class Sources(Catalogue):
    """The sources of `ports` (by default all five) under `root`, each read once."""

    def __init__(self, root: Path, ports: Iterable[str] = LANGUAGES) -> None:
        super().__init__(root, source_files(root, ports))


def source_files(root: Path, ports: Iterable[str] = LANGUAGES) -> dict[str, list[Path]]:
    """By port; within a port by layer, and then by name."""
    files = {}
    for port in ports:
        if port not in LANGUAGES:
            known = ", ".join(LANGUAGES)
            raise ConformError(f"cannot read the sources of {port!r}, only of: {known}")
        files[port] = _files(root, LANGUAGES[port])
    return files


def _files(root: Path, language: Language) -> list[Path]:
    paths = sorted((root / language.folder).glob("*/*"))
    return [
        path
        for layer in ROOMS
        for path in paths
        if path.parent.name.lower() == layer
        and path.suffix in language.suffixes
        and "generated" not in path.name.lower()
    ]
