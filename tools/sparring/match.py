"""One game of a bot against the AI, through the commands that any player has."""

import json
import subprocess
from collections.abc import Sequence

from tools.sparring.board import ME, Board, Chart, Json
from tools.sparring.plans import Plan
from tools.sparring.spending import Shopper, research
from tools.sparring.warfare import General

# A colony's price rises within a turn, which a bot's own account does not foresee.
_HARMLESS_REFUSALS = {"too_poor"}


class MatchError(Exception):
    """The game did not answer as the protocol says, or the bot gave a wrong command."""


def _ask(game: "subprocess.Popen[bytes]", commands: Sequence[str]) -> Json:
    """Returns the last answer. Without commands, that is the one to the start."""
    assert game.stdin
    assert game.stdout
    game.stdin.write("".join(f"{command}\n" for command in commands).encode())
    game.stdin.flush()
    for command in commands or ["the start"]:
        try:
            answer: Json = json.loads(game.stdout.readline())
        except ValueError:
            raise MatchError(f"{game.args!r} gave no answer to {command}") from None
        if not answer["ok"] and answer["refusal"] not in _HARMLESS_REFUSALS:
            raise MatchError(f"{game.args!r} refused {command}: {answer['refusal']}")
    return answer


def wins(program: str, plan: Plan, flags: Sequence[str]) -> bool:
    command = [program, "--json", "--memory-saves", *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        state = _ask(game, [])
        chart, general = Chart(state), General(plan)
        while not state["victory"]:
            board = Board(state, chart)
            # Peace comes first, since starting on the Stargate can change a rival's answer.
            orders = general.negotiate(board) + research(board, plan)
            orders += Shopper(board, plan).shop() + general.move(board)
            state = _ask(game, [*orders, "end", "dump"])
    return bool(state["victory"]["winner"] == ME)
