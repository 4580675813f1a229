"""Making cases of tests where they lie, as the suite's `[[inputs]]` describe them."""

import glob
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from conform.cases import Case
from conform.comments import read_comments_of
from conform.drafts import Draft
from conform.errors import ConformError
from conform.input_sets import Comment, InputSet
from conform.readers import read_with_function
from conform.rewriting import finish_rewrite
from conform.steps import Step
from conform.suite import Suite
from conform.trees import is_litter


def input_cases(suite: Suite) -> list[Case]:
    """The cases of all `[[inputs]]`, by the order of their files' ids."""
    tests = [(inputs, path) for inputs in suite.inputs for path in _tests(suite, inputs)]
    for folder in {path.parent for _, path in tests}:
        finish_rewrite(folder)
    stems = Counter((inputs.name, os.path.splitext(path)[0]) for inputs, path in tests)
    named = []
    for inputs, path in tests:
        stem = os.path.splitext(path)[0]
        name = stem if stems[inputs.name, stem] == 1 else str(path)
        name = name[len(str(suite.inputs_dir).rstrip("/")) + 1 :]
        named.append((f"{inputs.name}/{name}".lstrip("/"), inputs, path))
    cases: list[Case] = []
    matched: set[Comment] = set()
    for name, inputs, path in sorted(named, key=lambda each: each[0].split("/")):
        try:
            cases += [
                _case(suite, inputs, path, name, d) for d in _drafts(suite, inputs, path, matched)
            ]
        except ValueError as error:
            raise ConformError(f"{path}: {error}") from None
    _check_all_used(suite, matched, {case.path for case in cases}, tests)
    return cases


def _check_all_used(
    suite: Suite, matched: set[Comment], fruitful: set[Path], tests: list[tuple[InputSet, Path]]
) -> None:
    for inputs in suite.inputs:
        for comment in inputs.comments:
            if comment not in matched:
                raise ConformError(f"{inputs.where}: {comment.pattern.pattern!r} matches no line")
        if not any(path in fruitful for owner, path in tests if owner is inputs):
            raise ConformError(f"{inputs.where}: it gives no case")


def _matches(folder: Path, pattern: str) -> Iterator[str]:
    """The paths that match, but for hidden ones and what editors leave."""
    for name in glob.iglob(pattern, root_dir=folder, recursive=True):
        path = os.path.normpath(os.path.join(folder, name))
        if not is_litter(os.path.basename(path)) and not path.endswith("~"):
            yield path


def _tests(suite: Suite, inputs: InputSet) -> list[Path]:
    found: set[str] = set()
    for pattern in inputs.globs:
        if not (files := set(filter(os.path.isfile, _matches(suite.root, pattern)))):
            raise ConformError(f"{inputs.where}: `glob` {pattern!r} matches no file")
        found |= files
    unwanted: set[str] = set()
    for pattern in inputs.exclude:
        files = {*_matches(suite.root, pattern), *_matches(suite.root, f"{pattern}/**")}
        if found.isdisjoint(files):
            raise ConformError(f"{inputs.where}: `exclude` {pattern!r} matches no test")
        unwanted |= files
    tests = [Path(path) for path in found - unwanted]
    # A glob such as `tests/*` also matches the expected files.
    if any(pattern.endswith("*") for pattern in inputs.globs):
        expected = {
            source.file
            for test in tests
            for port in ("", *suite.ports)
            for source in inputs.expectation.sources(test, port).values()
            if source.file != str(test)
        }
        tests = [test for test in tests if expected.isdisjoint(map(str, (test, *test.parents)))]
    return tests


def _drafts(suite: Suite, inputs: InputSet, path: Path, matched: set[Comment]) -> list[Draft]:
    if inputs.reader:
        return read_with_function(suite, inputs.reader, path)
    return [read_comments_of(path, inputs.comments, matched) if inputs.comments else Draft()]


def _case(suite: Suite, inputs: InputSet, path: Path, name: str, draft: Draft) -> Case:
    folder = path.parent
    copy = f"./{path.name}" if path.name.startswith("-") else path.name
    values = {"input": copy, "path": str(path), "dir": str(folder), "stem": path.stem}
    values |= {"root": str(suite.root), "match": _starred(inputs, path)}
    templates = draft.steps(suite.program, inputs.substitutions) or inputs.steps
    steps = [_completed(step.filled(values).anchored(folder), draft) for step in templates]
    files: dict[str, Path | bytes] = {}
    for pattern in inputs.given:
        for match in _matches(folder, pattern):
            inside = os.path.relpath(match, folder)
            files[os.path.basename(match) if inside.startswith("../") else inside] = Path(match)
    if any(step.mentions("{input}") for step in templates):
        files[path.name] = path
    expectation = inputs.expectation.filled({"match": values["match"]})
    if draft.stated or draft.stated_for_port:
        stated = {**expectation.stated, **draft.stated}
        expectation = replace(expectation, stated=stated, stated_for_port=draft.stated_for_port)
    return Case.of_steps(
        f"{name}/{draft.name}" if draft.name else name,
        path,
        steps,
        description=draft.description,
        line=draft.line,
        extra_given=files | draft.given,
        expectation=expectation,
        rules=tuple(draft.rules),
        from_outside=inputs.known,
    )


def _starred(inputs: InputSet, path: Path) -> str:
    """What `*` stands for in the file's name: `1` in `input1.txt`, for `input*.txt`."""
    for pattern in inputs.globs:
        before, star, after = os.path.basename(pattern).partition("*")
        if star and path.name.startswith(before) and path.name.endswith(after):
            return path.name.removeprefix(before).removesuffix(after)
    return path.stem


def _completed(step: Step, draft: Draft) -> Step:
    if draft.arguments or draft.env:
        step = replace(step.with_arguments(draft.arguments), env={**step.env, **draft.env})
    return step if draft.stdin is None else replace(step, stdin=draft.stdin)
