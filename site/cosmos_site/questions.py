"""A lesson's questions. Where one asks for an output, a real run decides which answer is right."""

import re
from dataclasses import dataclass

from cosmos_site.errors import BuildError
from cosmos_site.runs import Run, Workbench, split_commands

_ANSWER = re.compile(r"^([-+]) (.+?) \| (.+(?:\n .+)*)", re.MULTILINE)
_COMMAND = re.compile(r"^\$ (.+(?:\n .+)*)", re.MULTILINE)
_FIRST_MARK = re.compile(r"^[-+$] ", re.MULTILINE)


@dataclass(frozen=True)
class Answer:
    text: str
    explanation: str
    is_right: bool


@dataclass(frozen=True)
class Question:
    prompt: str
    runs: list[Run]
    answers: list[Answer]


def read_question(text: str, workbench: Workbench) -> Question:
    """The author marks the right answer with `+`, and a run must bear that out."""
    prompt = " ".join(_FIRST_MARK.split(text)[0].split())
    answers = [Answer(said, why, mark == "+") for mark, said, why in _ANSWER.findall(text)]
    if len(answers) < max(2, len(re.findall(r"^[-+] ", text, re.MULTILINE))):
        raise BuildError(f"{prompt!r} needs two or more answers, each as `- answer | why`")
    right = [answer.text for answer in answers if answer.is_right]
    if len(right) != 1:
        raise BuildError(f"{prompt!r} needs exactly one answer that starts with `+`")
    runs = [workbench.run(each) for each in split_commands("\n".join(_COMMAND.findall(text)))]
    if runs and (printed := " ".join(runs[-1].output.split())) != right[0].strip("`"):
        raise BuildError(f"`{runs[-1].command}` printed `{printed}`, not {right[0]}")
    return Question(prompt, runs, answers)
