"""Exercises that are judged by playing a game and reading its `dump`."""

import json
from collections.abc import Iterable
from typing import Any

from cosmos_site.exercises.judging import Exercise, NotYetError, cosmos, read_text

OPENING_SEED = 7
OPENING_TURNS = 10
OPENING_GOAL = 620
LOST_SEED = 13
FORGED_METAL = 5000
REFUSALS_SHOWN = 8


def _final_dump(option: str, commands: Iterable[str]) -> dict[str, Any]:
    text = "".join(f"{command}\n" for command in [*commands, "dump"])
    return dict(json.loads(cosmos(option, "--memory-saves", text=text).splitlines()[-1]))


def _read_commands(path: str, banned: tuple[str, ...] = ()) -> dict[int, str]:
    """By line, up to a `quit`. Empty lines are dropped, since one leaves a game that is over."""
    commands = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        words = line.lower().split()
        if words == ["quit"]:
            break
        if words and words[0] in banned:
            raise NotYetError(f"`{words[0]}` is not allowed in this exercise")
        if words and not words[0].startswith("#"):
            commands[number] = line
    return commands


def _refusals(seed: int, commands: dict[int, str]) -> str:
    """What the game refused, in its own words, to follow a verdict."""
    options = f"--seed={seed}", "--memory-saves"
    text = "".join(f"{command}\n" for command in commands.values())
    verdicts = cosmos(*options, "--json", text=text).splitlines()[1:]
    answers = cosmos(*options, text=text).split("\n> ")[1:]
    refused = [
        f"\n  line {number}, `{echo.strip()}`: {' '.join(words.split())}"
        for number, verdict, answer in zip(commands, verdicts, answers, strict=False)
        if not json.loads(verdict)["ok"]
        for echo, _, words in [answer.partition("\n")]
    ]
    if not refused:
        return ""
    more = f"\n  and {len(refused) - REFUSALS_SHOWN} more" if refused[REFUSALS_SHOWN:] else ""
    return f"\nThe game refused these commands:{''.join(refused[:REFUSALS_SHOWN])}{more}"


def _check_economy(path: str) -> str:
    commands = _read_commands(path, banned=("auto",))
    dump = _final_dump(f"--seed={OPENING_SEED}", commands.values())
    refusals = _refusals(OPENING_SEED, commands)
    turns, produced = dump["turn"] - 1, dump["empires"][0]["produced"]
    if turns > OPENING_TURNS:
        raise NotYetError(f"the file ends {turns} turns, and only {OPENING_TURNS} are allowed")
    if produced < OPENING_GOAL:
        raise NotYetError(f"produced {produced} of {OPENING_GOAL}; turns ended: {turns}{refusals}")
    return f"produced {produced} in {turns} turns{refusals}"


def _check_victory(path: str) -> str:
    commands = _read_commands(path)
    dump = _final_dump(f"--seed={LOST_SEED}", commands.values())
    refusals = _refusals(LOST_SEED, commands)
    if (victory := dump["victory"]) is None:
        raise NotYetError(f"the game is still going on, in turn {dump['turn']}{refusals}")
    ending = f"on turn {victory['turn']} ({victory['kind']}){refusals}"
    if victory["winner"] != dump["empires"][0]["letter"]:
        raise NotYetError(f"empire {victory['winner'].upper()} wins {ending}")
    return f"you win {ending}"


def _check_saves(path: str) -> str:
    metal = _final_dump(f"--load={path}", [])["resources"]["metal"]
    if metal != FORGED_METAL:
        raise NotYetError(f"the save loads, but you have {metal} metal, not {FORGED_METAL}")
    return f"the save loads, with {metal} metal"


ECONOMY = Exercise(
    "economy",
    "FILE",
    f"Write an opening for seed {OPENING_SEED}, one command a line, that has produced "
    f"{OPENING_GOAL} or more after {OPENING_TURNS} turns. `auto` is not allowed.",
    f"Try it with `cosmos --seed={OPENING_SEED} --memory-saves < FILE`. A first mine costs less "
    "than a third and yields as much, so spread out early with `go` and `col`, and research what "
    "makes that cheaper.",
    _check_economy,
)
VICTORY = Exercise(
    "victory",
    "FILE",
    f"Left to the AI, you lose seed {LOST_SEED}. Write a file of commands that wins it, by any "
    "ending. You may hand over with `auto` as often as you like.",
    "Watch the loss with `auto 10`, `emp` and `news`, and find the turn where it goes wrong. The "
    "dice are shared, so even a small change early on leads to another game.",
    _check_victory,
)
SAVES = Exercise(
    "saves",
    "FILE",
    f"Edit any save so that you have exactly {FORGED_METAL} metal, and make the game accept it.",
    "Metal is the third number from the end of `empire.0`. The refusal tells you the sum that it "
    "wanted; for the full lesson, work it out with a program of your own.",
    _check_saves,
)
