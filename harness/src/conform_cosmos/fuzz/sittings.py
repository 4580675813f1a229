"""Shrinking a game of many commands, of which the last matters and the rest only lead there."""

from dataclasses import replace

from conform_cosmos import vocabulary
from conform_cosmos.fuzz.shrink import Shrinker
from conform_cosmos.invocation import Invocation

TURN_LIMIT = vocabulary.constant("turn_limit")
_FEW_COMMANDS = 4
_START = "start.sav"


def narrow_sitting(shrinker: Shrinker) -> None:
    shrinker.cut_tail()
    whole = shrinker.best
    if len(whole.lines) < 2:
        return
    last, autopilot = whole.lines[-1], b"auto %d\n" % TURN_LIMIT
    # Most faults show in any game, and a case without a save outlives a change of the rules.
    for lines in ([last], [autopilot], [b"auto 20\n", last], [autopilot, last]):
        if shrinker.attempt(whole.with_lines(lines)):
            return
    reserve = shrinker.budget * 2 // 3
    shrinker.budget -= reserve
    shrinker.drop_lines()
    shrinker.budget += reserve
    if len(shrinker.best.lines) > _FEW_COMMANDS:
        _start_from_a_save(shrinker)


def _start_from_a_save(shrinker: Shrinker) -> None:
    """The reference plays all but the last few commands, and saves."""
    whole, kept = shrinker.best, 1
    while kept < len(whole.lines):
        opening = whole.with_lines([*whole.lines[:-kept], b"save 3\n"]).without("memory-saves")
        save = shrinker.ask(opening).files.get("saves/slot3.sav")
        if save and shrinker.attempt(_loading(whole, save).with_lines(whole.lines[-kept:])):
            return
        kept *= 2


def _loading(whole: Invocation, save: bytes) -> Invocation:
    resumed = whole.without("seed", "systems", "empires").with_option("load", _START)
    return replace(resumed, given={**whole.given, _START: save})
