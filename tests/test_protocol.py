"""Every line of --json fits the published schema, and the schema can refuse one."""

import json

import pytest
from jsonschema import Draft202012Validator

from launchers import CHECKOUT

SCHEMA = json.loads((CHECKOUT / "docs/spec/protocol.schema.json").read_text(encoding="utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)


def golden_answers():
    cases = [path for path in CHECKOUT.glob("golden/**/*.cmd") if b" --json" in path.read_bytes()]
    lines = [line for case in cases for line in case.with_suffix(".out").read_bytes().splitlines()]
    return [json.loads(line) for line in lines]


def test_the_golden_answers_fit_and_show_every_rejection():
    Draft202012Validator.check_schema(SCHEMA)
    answers = golden_answers()
    for answer in answers:
        VALIDATOR.validate(answer)
        assert answer.keys() <= SCHEMA["properties"].keys()
    ids = SCHEMA["properties"]["refusal"]["enum"]
    assert set(ids[ids.index("too_long") :]) <= {answer.get("refusal") for answer in answers}


@pytest.mark.parametrize(
    "damage",
    [{"ok": False}, {"refusal": "too_poor"}, {"turn": "1"}, {"published": [{}]}, {"seed": 7}],
)
def test_the_schema_refuses_a_wrong_answer(damage):
    answer = {"ok": True, "command": "end", "published": [], "turn": 2, "victory": None}
    assert VALIDATOR.is_valid(answer)
    assert not VALIDATOR.is_valid(answer | damage)


@pytest.mark.parametrize("edition", [1, 2])
def test_each_answer_comes_before_the_next_command_is_read(port, edition):
    with port.start(f"--edition={edition}", "--seed=11", "--json", "--memory-saves") as game:
        answers = [json.loads(game.stdout.readline())]
        for command in ["auto 9", "b mine 0", "dump"]:
            game.stdin.write(f"{command}\n".encode())
            answers.append(json.loads(game.stdout.readline()))
    for answer in answers:
        VALIDATOR.validate(answer)
    assert [(answer["ok"], answer["turn"]) for answer in answers] == [
        (True, 1),
        (True, 10),
        (False, 10),
        (True, 10),
    ]
