"""What every exercise is made of."""

import re
import shlex
import subprocess
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
MAX_SEED = 2**32 - 1
TIMEOUT_SECONDS = 600


class NotYetError(Exception):
    """The answer was understood, and is wrong."""


class UnusableError(Exception):
    """The answer could not be judged."""


@dataclass(frozen=True)
class Exercise:
    """`task` and `hint` are Markdown. `check` takes a word for each of `answer`, and praises."""

    name: str
    answer: str
    task: str
    hint: str
    check: Callable[..., str]


def run(command: list[str], text: str = "", statuses: tuple[int, ...] = (0,)) -> str:
    try:
        done = subprocess.run(
            command,
            input=text,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
    except OSError as error:
        raise UnusableError(f"cannot run {command[0]}: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise NotYetError(f"{command[0]} did not end in {TIMEOUT_SECONDS} seconds") from None
    if done.returncode not in statuses:
        raise NotYetError(done.stderr.strip() or f"{command[0]} ended with {done.returncode}")
    return done.stdout


def cosmos(*arguments: str, text: str = "") -> str:
    return run([str(ROOT / "build/bin/cosmos-c"), *arguments], text)


def table(name: str) -> list[dict[str, Any]]:
    rules = tomllib.loads((ROOT / "data/rules.toml").read_text(encoding="utf-8"))
    return list(rules["tables"][name])


def number(label: str, word: str, lowest: int, highest: int) -> int:
    if not (re.fullmatch(r"[0-9]{1,10}", word) and lowest <= int(word) <= highest):
        raise UnusableError(f"{label} must be a number from {lowest} to {highest}, not {word!r}")
    return int(word)


def words_of(command: str) -> list[str]:
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise UnusableError(f"cannot split COMMAND into words: {error}") from None
    if not words:
        raise UnusableError("COMMAND is empty")
    return words


def read_text(path: str) -> str:
    try:
        return Path(path).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UnusableError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UnusableError(f"{path} is not UTF-8 text") from None
