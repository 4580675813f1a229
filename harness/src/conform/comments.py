"""Reading a case from the comments in its input."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from conform.allowances import Rule
from conform.drafts import Draft, encode
from conform.input_sets import Comment
from conform.steps import parse_words
from conform.templates import fill

_Remark = tuple[Comment, dict[str, str]]


def read_comments_of(path: Path, comments: Sequence[Comment], matched: set[Comment]) -> Draft:
    """The case that the lines of `path` spell out. The comments that match join `matched`."""
    remarks = list(_remarks(path, comments))
    matched.update(comment for comment, _ in remarks)
    draft = Draft(stated=_stated(remarks, ""))
    for port in {port for comment, _ in remarks for port in comment.ports}:
        own = _stated(remarks, port).items() - draft.stated.items()
        draft.stated_for_port[port] = dict(own)
    for comment, says in remarks:
        draft.arguments += parse_words(says.get("arguments", ""))
        if "command" in says:
            draft.commands.append(says["command"])
        if "stdin" in says:
            draft.stdin = (draft.stdin or b"") + encode(says["stdin"] + "\n")
        if "skip" in says:
            reason = says["skip"] or "the test says so"
            draft.rules.append(Rule(str(path), ports=comment.ports, skip=reason))
    return draft


def _remarks(path: Path, comments: Sequence[Comment]) -> Iterator[_Remark]:
    """For each line, the first comment that matches it, with its templates filled."""
    text = path.read_bytes().decode("utf-8-sig", "surrogateescape")
    for number, line in enumerate(text.replace("\r\n", "\n").removesuffix("\n").split("\n"), 1):
        for comment in comments:
            if found := comment.pattern.search(line):
                values = {str(n): group for n, group in enumerate((found[0], *found.groups("")))}
                values |= {"line": str(number), "name": path.name, **found.groupdict("")}
                yield comment, {key: fill(each, values) for key, each in comment.says.items()}
                break


def _stated(remarks: list[_Remark], port: str) -> dict[str, bytes]:
    lines: dict[str, list[str]] = {}
    for comment, says in remarks:
        if not comment.ports or port in comment.ports:
            for part in says.keys() & {"stdout", "stderr", "status"}:
                lines.setdefault(part, []).append(says[part] + "\n")
    return {
        part: encode(own[-1] if part == "status" else "".join(own)) for part, own in lines.items()
    }
