"""Telling from a folder of tests which files are inputs, and where their expectations are."""

import glob
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

# The words that say which part of an outcome a file or a comment holds. Earlier parts win.
_PARTS = {
    "status": {"status", "exit", "exitcode", "code", "rc", "ret"},
    "stderr": {"stderr", "err", "error", "errors"},
    "stdout": {"stdout", "out", "output", "outputs", "expect", "expected", "exp", "golden", "gold"}
    | {"ok", "good", "want", "ans", "answer", "answers", "result", "results", "ref", "snap"},
}
_KNOWN_WORDS = set().union(*_PARTS.values())
_INPUT_WORD = re.compile(r"(?<![a-z])(?:input|stdin|in)(?![a-z])")
_STDIN_SUFFIXES = (".in", ".stdin", ".input")
# With no telling word, a pair such as a.toml and a.json is read by its formats.
_OUTPUT_FORMATS = (".json", ".html", ".txt")
_COMMENT = re.compile(r"(?://|#|--|;+|%) ?(?:(\w+(?:[ _-]\w+){0,2}):|=>)")
_NEVER_TESTS = re.compile(r"\..*|__pycache__|node_modules|(?i:readme|licen[cs]e)(\..*)?|.*~")


@dataclass
class Inputs:
    """One kind of input file. `expected` and `comments` are by the part that they hold.

    `stdin` is the suffix of a file that goes with each, and `exclude` names other files that
    `pattern` would match.
    """

    pattern: str
    files: list[Path]
    expected: dict[str, str] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)
    stdin: str = ""
    exclude: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Pair:
    """`other` holds a part of the outcome of `source`, and `template` names it in general."""

    source: Path
    pattern: str
    other: Path
    part: str
    template: str


def files_under(folder: Path) -> list[Path]:
    """The files that may belong to tests, in order."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _NEVER_TESTS.fullmatch(name)]
        found += [Path(parent, name) for name in names if not _NEVER_TESTS.fullmatch(name)]
    return sorted(filter(Path.is_file, found))


def find_inputs(files: list[Path]) -> tuple[list[Inputs], list[Path]]:
    """The kinds of input among `files`, and the files that have no place in them."""
    pairs = list(_pairs(files)) or list(_pairs_by_format(files))
    expectations = {pair.other for pair in pairs}
    sources = [path for path in files if path not in expectations]
    kinds = _paired_kinds([pair for pair in pairs if pair.source not in expectations], sources)
    taken = {path for kind in kinds for path in kind.files}
    rest = _by_suffix(path for path in sources if path not in taken)
    for kind in rest:
        kind.comments = _comment_markers(kind.files)
    kinds += [kind for kind in rest if "stdout" in kind.comments]
    kinds = kinds or rest[:1]
    used = expectations | {path for kind in kinds for path in kind.files}
    used |= {path.with_suffix(kind.stdin) for kind in kinds if kind.stdin for path in kind.files}
    return kinds, [path for path in files if path not in used]


def also_matched(folder: Path, kind: Inputs) -> list[str]:
    """Patterns for what else the kind's glob would take for a test, such as a README."""
    matches = map(Path, glob.iglob(f"**/{kind.pattern}", root_dir=folder, recursive=True))
    tests = set(kind.files)
    names = {
        next((part for part in path.parts if _NEVER_TESTS.fullmatch(part)), path.name)
        for path in matches
        if (folder / path).is_file()
        and folder / path not in tests
        and not (path.name.endswith("~") or any(map(path.match, kind.exclude)))
    }
    return sorted(map(glob.escape, names))


def _part_named(text: str) -> str | None:
    words = set(re.findall("[a-z]+", text.lower()))
    return next((part for part, names in _PARTS.items() if words & names), None)


def _only_known_words(text: str) -> bool:
    return bool(text) and set(re.split("[ ._-]", text.lower())) <= _KNOWN_WORDS


def _any_name(path: Path) -> str:
    return "*" + glob.escape(path.suffix)


def _pairs(files: list[Path]) -> Iterator[_Pair]:
    by_stem, by_folder = defaultdict(list), defaultdict(list)
    for path in files:
        by_stem[path.stem].append(path)
        by_folder[path.parent].append(path)
    for other in files:
        yield from _named_after_input(other, by_stem)
        yield from _alone_in_a_folder(other, by_folder)
    yield from _with_a_word_exchanged(files)


def _named_after_input(other: Path, by_stem: dict[str, list[Path]]) -> Iterator[_Pair]:
    """Such as a.out, a.lox.out, a_expected.txt, expected/a.txt or ../out/a.txt, for a.lox."""
    for cut in re.finditer(r"[._-]|$", other.name):
        stem, rest = other.name[: cut.start()], other.name[cut.start() :]
        for source in by_stem.get(stem, ()):
            if source.parent == other.parent:
                place = ""
            elif _only_known_words(other.parent.name) and other.parent.parent in source.parents[:2]:
                place = os.path.relpath(other.parent, source.parent) + "/"
            else:
                continue
            # a_bad_result.lox beside a.lox is another test.
            telling = rest.removeprefix(source.suffix).lstrip("._-")
            if not (_only_known_words(telling) or _only_known_words(Path(telling).stem)):
                telling = Path(rest).suffix if rest[:1] == "." else ""
            if part := _part_named(telling) or _part_named(place):
                yield _Pair(source, _any_name(source), other, part, f"{place}{{stem}}{rest}")


def _alone_in_a_folder(other: Path, by_folder: dict[Path, list[Path]]) -> Iterator[_Pair]:
    """A folder for each test, with a file such as expected.txt."""
    if _only_known_words(other.stem) and (part := _part_named(other.stem)):
        others = [path for path in by_folder[other.parent] if not _only_known_words(path.stem)]
        named = [path for path in others if _INPUT_WORD.fullmatch(path.stem) or path.stem == "main"]
        if len(candidates := named or others) == 1 and (
            named or other.suffix in ("", *_OUTPUT_FORMATS, ".out")
        ):
            pattern = glob.escape(named[0].name) if named else _any_name(candidates[0])
            yield _Pair(candidates[0], pattern, other, part, other.name)


def _with_a_word_exchanged(files: list[Path]) -> Iterator[_Pair]:
    """Such as 1.out.txt for 1.in.txt, or output1.txt for input1.txt."""
    present = set(files)
    for source in files:
        if not (word := _INPUT_WORD.search(source.stem)) or word[0] == source.stem:
            continue
        before, after = source.stem[: word.start()], source.stem[word.end() :]
        if before and after:
            continue
        shape = f"{{match}}{before[-1]}%s" if before else "%s{match}"
        pattern = (shape % word[0]).replace("{match}", "*") + glob.escape(source.suffix)
        for part, names in _PARTS.items():
            for name in names:
                if (other := source.with_stem(before + name + after)) in present:
                    yield _Pair(source, pattern, other, part, shape % name + source.suffix)


def _pairs_by_format(files: list[Path]) -> Iterator[_Pair]:
    present = set(files)
    for source in (path for path in files if path.suffix not in _OUTPUT_FORMATS):
        for suffix in _OUTPUT_FORMATS:
            if (other := source.with_suffix(suffix)) in present:
                yield _Pair(source, _any_name(source), other, "stdout", "{stem}" + suffix)


def _paired_kinds(pairs: list[_Pair], sources: list[Path]) -> list[Inputs]:
    by_pattern = defaultdict(list)
    for pair in pairs:
        by_pattern[pair.pattern].append(pair)
    kinds: list[Inputs] = []
    claimed: set[Path] = set()
    # a.in beside both a.lox and a.out is what the test reads, and not a test itself.
    for pattern in sorted(
        by_pattern, key=lambda p: (p[1:] in _STDIN_SUFFIXES, -len(by_pattern[p]))
    ):
        own = by_pattern[pattern]
        if not all(pair.other in claimed for pair in own):
            claimed.update(pair.other for pair in own)
            kinds.append(_kind(pattern, own, sources))
    return kinds


def _kind(pattern: str, pairs: list[_Pair], sources: list[Path]) -> Inputs:
    files = [path for path in sources if path.match(pattern)]
    kind = Inputs(pattern, files)
    for (part, template), _ in Counter((p.part, p.template) for p in pairs).most_common():
        kind.expected.setdefault(part, template)
    clashing = dict.fromkeys(pair.template for pair in pairs if pair.other.match(pattern))
    kind.exclude = [re.sub(r"\{\w+\}", "*", each.removeprefix("../")) for each in clashing]
    for suffix in _STDIN_SUFFIXES:
        if all(path.suffix != suffix and path.with_suffix(suffix).is_file() for path in files):
            kind.stdin = suffix
    return kind


def _by_suffix(files: Iterable[Path]) -> list[Inputs]:
    """The commonest first."""
    found = defaultdict(list)
    for path in files:
        found[_any_name(path)].append(path)
    return sorted((Inputs(*item) for item in found.items()), key=lambda kind: -len(kind.files))


def _comment_markers(files: list[Path]) -> dict[str, str]:
    """For each part, the start of a comment that most files use for it, such as `// expect:`."""
    uses: Counter[tuple[str, str]] = Counter()
    for path in files:
        comments = _COMMENT.finditer(path.read_text(encoding="utf-8", errors="replace"))
        telling = (found for found in comments if not found[1] or _only_known_words(found[1]))
        uses.update(
            dict.fromkeys((_part_named(f[1] or "") or "stdout", f[0]) for f in telling).keys()
        )
    markers: dict[str, str] = {}
    for (part, marker), _ in uses.most_common():
        markers.setdefault(part, marker)
    return markers
